import { expect, it } from 'vitest';
import { BOT, MEMBERS } from '../../../src/platform/playground/guild.ts';
import { describeInBrowser } from './browser.ts';
import { openSample } from './fixture.ts';

describeInBrowser('entering commands in the playground', (browser) => {
  it('welcomes with a button that plays, and says how to connect a real bot', async () => {
    const { tab, page } = await openSample(browser());
    expect(await page.locator('.connect').innerText()).toMatch(/DISCORD_TOKEN.*npm start.*docs\/setup\.md/s);
    await tab.press('Play');
    expect(await tab.newest()).toMatchObject({ title: 'Meadow', pictures: ['The board'], isPrivate: true });
    expect(await tab.messages.innerText()).toContain('Admin used /play');
  });

  it('lists the commands that the member may run', async () => {
    const { tab, page } = await openSample(browser());
    await tab.keys('/');
    expect(await page.getByRole('listbox').innerText()).toMatch(/\/map load file:\s+Check a file/);
    await tab.switchTo('Player');
    await tab.press('List commands');
    expect(await page.getByRole('listbox').innerText()).toMatch(/^(?!.*\/map).*\/duel/s);
  });

  it('fills in a command with the keyboard alone', async () => {
    const { tab } = await openSample(browser());
    await tab.keys(...'/cr', 'Enter', ...'Aria', 'Tab', 'ArrowDown', 'Enter', 'Enter');
    expect((await tab.newest()).text).toBe('Aria the wizard');
  });

  it('fills in members, integers and booleans with the mouse', async () => {
    const { tab, page, lastInput } = await openSample(browser());
    await tab.press('List commands');
    await page.getByRole('option', { name: '/duel' }).click();
    await page.getByRole('option', { name: '@Wanderhold' }).click();
    await page.getByLabel('stake').fill('25');
    await page.getByRole('combobox', { name: 'rated' }).click();
    await page.getByRole('option', { name: 'False' }).click();
    await tab.press('Send');
    expect(lastInput().options).toEqual({ opponent: BOT, stake: 25, rated: false });
  });

  it('autocompletes, and still takes text that was not suggested', async () => {
    const { tab, page, lastInput } = await openSample(browser());
    await tab.keys(...'/play', 'Tab', ...'cry');
    await page.getByRole('option', { name: 'Crypt' }).click();
    await tab.keys('Enter');
    expect(lastInput().options).toEqual({ map: 'crypt' });
    await tab.keys(...'/play', 'Tab', 'c', 'Enter');
    expect(lastInput().options).toEqual({ map: 'c' });
  });

  it.each([
    ['/create name:Aria the Bold class:Wizard', { name: 'Aria the Bold', class: 'wizard' }],
    [' /CREATE  class: warrior name: a:b ', { name: 'a:b', class: 'warrior' }],
    ['/duel opponent:@Rival rated:true', { opponent: MEMBERS[2], rated: true }],
    ['/duel rival stake:0', { opponent: MEMBERS[2], stake: 0 }],
    ['/map list', {}],
  ])('runs the line %s', async (line, options) => {
    const { tab, lastInput } = await openSample(browser());
    await tab.run(line);
    expect(lastInput().options).toEqual(options);
  });

  it.each([
    ['/create name:Aria', 'This option is required.'],
    ['/create name:Aria class:bard', 'Choose one of: Warrior, Wizard.'],
    ['/duel opponent:@Rival stake:1.5', 'Enter a whole number.'],
    ['/play colour:red', '/play does not take "colour:red". Its options are: map.'],
    ['/dance', 'Admin has no command "/dance". Type / to see the commands.'],
  ])('says what is wrong with %s', async (line, problem) => {
    const { tab, bot } = await openSample(browser());
    await tab.run(line);
    expect(await tab.alerts()).toEqual([problem]);
    expect(bot.requests).toEqual([]);
  });

  it('uploads and downloads a file, and refuses one that is too large', async () => {
    const { tab } = await openSample(browser());
    const buffer = Buffer.from([0, 255, 10, 200]);
    await tab.run('/map load', { file: { name: 'map.bin', buffer } });
    expect(await tab.download('map.bin')).toEqual(buffer);
    await tab.run('/map load', { file: { name: 'huge.bin', buffer: Buffer.alloc(10 * 1024 * 1024 + 1) } });
    expect(await tab.alerts()).toEqual(['A file may hold at most 10 MiB.']);
  });
});
