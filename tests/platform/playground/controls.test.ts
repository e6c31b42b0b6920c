import { expect, it, onTestFinished } from 'vitest';
import { CHANNEL_ID, CHANNELS, GUILD_ID } from '../../../src/platform/playground/guild.ts';
import { startPlayground } from '../../../src/platform/playground/server.ts';
import { describeInBrowser } from './browser.ts';
import { openSample } from './fixture.ts';
import { PlaygroundPage } from './page.ts';
import { say } from './sample-bot.ts';

describeInBrowser("the playground's messages", (browser) => {
  async function openBoard(options = {}) {
    const sample = await openSample(browser(), options);
    await sample.tab.run('/play');
    return { ...sample, path: async () => (await sample.tab.newest()).text.match(/Path: ?(\w*)/)[1] };
  }

  it.each([
    [1280, 720],
    [360, 740],
  ])('fits a board on a screen of %i by %i, and keeps it still', async (width, height) => {
    const { tab, page, path } = await openBoard({ width, height });
    const picture = page.getByAltText('The board');
    const before = await picture.boundingBox();
    await tab.press('North');
    expect(await path()).toBe('N');
    expect(await picture.boundingBox()).toEqual(before);
    const [message, view] = [await tab.messages.boundingBox(), await page.locator('.scroller').boundingBox()];
    expect(message.y).toBeGreaterThanOrEqual(view.y);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });

  it('counts each quick arrow key, against the updated message', async () => {
    const { tab, page, bot, path } = await openBoard();
    const release = bot.hold();
    for (const key of ['Up', 'Right', 'Left', 'Right', 'Down']) await page.keyboard.press(`Arrow${key}`);
    release();
    await tab.settled();
    expect(await path()).toBe('NEES');
  });

  it('leaves the arrow keys alone while typing, in a menu and in a modal', async () => {
    const { tab, page, path } = await openBoard();
    await tab.keys('a', 'ArrowRight', 'Backspace');
    await page.locator('.menu summary').click();
    await tab.keys('ArrowDown', 'ArrowRight', 'Escape');
    await tab.press('Riddle');
    await tab.keys('ArrowUp', 'Tab', 'Tab', 'ArrowUp', 'Escape');
    expect(await path()).toBe('');
    await tab.keys('ArrowDown');
    expect(await path()).toBe('S');
  });

  it('leaves a board alone that is off the screen, and says so, until it is scrolled back', async () => {
    const { tab, page, bot, playground } = await openBoard();
    await playground.post(CHANNEL_ID, say('A line.\n'.repeat(40)));
    await tab.messages.nth(1).waitFor();
    await tab.keys('ArrowUp');
    expect(bot.requests).toHaveLength(1);
    expect(await tab.alerts()).toEqual([expect.stringContaining('only while the board is in view')]);
    await page.getByAltText('The board').scrollIntoViewIfNeeded();
    await tab.keys('ArrowRight');
    expect((await tab.read(tab.messages.first())).text).toMatch(/Path: E\b/);
    expect(await tab.alerts()).toEqual([]);
  });

  it('presses once for Enter held down, and again for each fresh Enter', async () => {
    const { tab, page, path } = await openBoard();
    await page.getByRole('button', { name: 'North' }).focus();
    for (let repeat = 0; repeat < 3; repeat++) {
      await page.keyboard.down('Enter');
      await tab.settled();
    }
    await page.keyboard.up('Enter');
    expect(await path()).toBe('N');
    await tab.keys('Enter');
    expect(await path()).toBe('NN');
  });

  it('deletes one message for a double click', async () => {
    const { tab, page, playground } = await openSample(browser());
    for (const text of ['One', 'Two']) await playground.post(CHANNEL_ID, say(text));
    await page.getByText('Two').waitFor();
    await tab.doubleClick('Delete message');
    expect(await page.locator('.contents').allInnerTexts()).toEqual(['One']);
  });

  it('enlarges a picture that was shrunk to fit', async () => {
    const { page } = await openBoard({ width: 375, height: 500 });
    const picture = page.getByAltText('The board');
    const before = await picture.boundingBox();
    await picture.click();
    expect((await picture.boundingBox()).width).toBeGreaterThan(1.5 * before.width);
  });

  it('follows a link to another channel, and says when the linked message is gone', async () => {
    const { tab, page, playground } = await openSample(browser());
    const tavern = `https://discord.com/channels/${GUILD_ID}/${CHANNELS[1].id}`;
    await playground.post(CHANNELS[1].id, say('Last orders'));
    await playground.post(CHANNEL_ID, say(`${tavern} [lost](${tavern}/42)`));
    await page.getByRole('link', { name: '#tavern' }).click();
    expect((await tab.newest()).text).toBe('Last orders');
    await tab.press('#playground');
    await page.getByRole('link', { name: 'lost' }).click();
    expect(await tab.alerts()).toEqual(['That message is gone.']);
  });

  it('picks from a menu', async () => {
    const { tab } = await openBoard();
    await tab.pick('Travel to', 'Castle');
    expect((await tab.newest()).text).toBe('Went to B1');
  });

  it('submits a modal for the message that opened it', async () => {
    const { tab, lastInput } = await openBoard();
    await tab.press('Riddle');
    await tab.answer('salt', 'sea');
    const { id, text } = await tab.newest();
    expect(text).toBe('Answered salt and sea');
    expect(lastInput().message).toEqual({ id, isPrivate: true });
  });

  it('says when an interaction gets no answer', async () => {
    const { tab } = await openBoard();
    await tab.press('Broken');
    expect(await tab.messages.innerText()).toContain('This interaction failed');
    await tab.run('/silent');
    expect(await tab.alerts()).toEqual(['This interaction failed']);
  });

  it('shows the bot thinking', async () => {
    const { tab, page, bot } = await openSample(browser());
    const release = bot.hold();
    const running = tab.run('/slow');
    await page.getByText('Wanderhold is thinking').waitFor();
    release();
    await running;
    expect((await tab.newest()).text).toBe('Done');
  });

  it('shows a private message to its owner alone, until it is dismissed', async () => {
    const { tab } = await openBoard();
    await tab.switchTo('Rival');
    expect(await tab.messages.count()).toBe(0);
    await tab.switchTo('Admin');
    expect(await tab.messages.innerText()).toContain('Only you can see this');
    await tab.press('Dismiss message');
    expect(await tab.messages.count()).toBe(0);
  });

  it('badges a member who is mentioned, and highlights the message for them', async () => {
    const { tab, page } = await openSample(browser());
    const marks = async () => [await page.getByLabel('Mentions: 1').count(), await page.locator('.notifies').count()];
    await tab.run('/duel opponent:@Rival');
    expect(await marks()).toEqual([1, 0]);
    await tab.switchTo('Rival');
    expect(await marks()).toEqual([0, 1]);
  });

  it('shows posts, edits and deletions in every tab', async () => {
    const { tab, playground } = await openSample(browser());
    const other = await PlaygroundPage.open(browser(), playground.url, { member: 'Guest' });
    onTestFinished(() => other.close());
    const { id } = await playground.post(CHANNEL_ID, say('Round 1'));
    expect(await playground.edit(CHANNEL_ID, id, say('Round 2'))).toBe('edited');
    for (const { page } of [tab, other]) await page.getByText('Round 2').waitFor();
    await other.press('Delete message');
    await tab.messages.waitFor({ state: 'detached' });
    expect(await playground.edit(CHANNEL_ID, id, say('Round 3'))).toBe('gone');
  });

  it('recovers when the server restarts', async () => {
    const { tab, page, bot, playground, path } = await openBoard();
    await playground.close();
    await page.getByText('Reconnecting').waitFor();
    const restarted = await startPlayground(bot, { port: Number(new URL(playground.url).port) });
    onTestFinished(() => restarted.close());
    await tab.press('Play');
    await tab.keys('ArrowUp');
    expect(await path()).toBe('N');
  });
});
