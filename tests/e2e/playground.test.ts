import { expect, onTestFinished, test } from 'vitest';
import { launchPlayground } from '../cli/wanderhold.ts';
import { describeInBrowser } from '../platform/playground/browser.ts';
import { PlaygroundPage } from '../platform/playground/page.ts';
import { hasWon, playUntil } from './player.ts';
import { openGame } from './playground.ts';

const ARROWS = { North: 'ArrowUp', South: 'ArrowDown', East: 'ArrowRight', West: 'ArrowLeft' };

describeInBrowser('the game in the playground', (browser) => {
  test('classic is won with the arrow keys, by a hero whose name stays plain text', async () => {
    const { url, output } = await launchPlayground();
    const tab = await PlaygroundPage.open(browser(), url);
    onTestFinished(() => tab.close());
    const name = '@everyone **x** <b>勇者</b>';
    await tab.run(`/create name:${name} class:queen`);
    await tab.run('/play map:classic');
    const first = await tab.newest();
    const screens = [];

    await playUntil(hasWon, first, async (_, label) => {
      await (label in ARROWS ? tab.keys(ARROWS[label]) : tab.press(label));
      screens.push(await tab.newest());
      return screens.at(-1);
    });

    expect(screens.at(-1).title).toMatch(/^Victory/);
    for (const screen of screens) {
      expect(screen).toMatchObject({ id: first.id, isPrivate: true, pictures: [expect.stringMatching(/\w+ \w+/)] });
    }
    expect(screens.map(({ text }) => text.replaceAll('\u200b', '')).join()).toContain(name);
    const picture = tab.messages.last().locator('.picture');
    expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(0);
    expect(tab.requests.filter((address) => !address.startsWith(`${url}/`))).toEqual([]);
    expect([tab.errors, output.stderr]).toEqual([[], '']);
  });

  async function playTest(tab: PlaygroundPage, map: string) {
    await tab.run('/create name:Aria class:wizard');
    await tab.run('/map load', { file: { name: 'road.txt', buffer: Buffer.from(map) } });
    await tab.press('Play-test');
  }

  test('a double click plays one round', async () => {
    const { tab } = await openGame(browser());
    await playTest(tab, 'start goblin castle');
    await tab.press('East');
    await tab.doubleClick('Guard');
    expect((await tab.newest()).title).toMatch(/Round 2$/);
    await tab.press('Guard');
    expect((await tab.newest()).title).toMatch(/Round 3$/);
  });

  test.each([
    [375, 667],
    [1280, 720],
  ])('at %i by %i, a riddle, a shop, a fight and the daily are read without scrolling', async (width, height) => {
    const { tab } = await openGame(browser(), { width, height });
    async function expectInView(text: string | RegExp) {
      expect((await tab.newest()).text).toMatch(text);
      for (const part of ['.embed-text', '.illustrated > .picture', '.rows']) {
        expect(await tab.shows(tab.messages.last().locator(part)), `${part} of ${text}`).toBe(true);
      }
    }
    const question = 'I wear a little cap and fit in your fist, yet a keel is asleep in me. What am I?';
    await playTest(
      tab,
      `---\nriddles: [{ question: "${question}", answers: [acorn] }]\n---\nstart riddle merchant rat`,
    );
    await tab.press('East');
    await expectInView(question);
    await tab.press('Answer');
    await tab.answer('acorn');
    await tab.press('East');
    await expectInView('merchant');
    await tab.press('East');
    await tab.press('Guard');
    await expectInView('Round 2');
    await tab.run('/daily');
    for (const part of [tab.messages.getByText('This attempt counts'), tab.messages.last().locator('.rows')]) {
      expect(await tab.shows(part)).toBe(true);
    }
  });

  test('a restart brings back the door, a duel, a raid and a sign-up, but not what is over', async () => {
    const { tab, restart } = await openGame(browser());
    await tab.run('/settings');
    await tab.press('Post the front door');
    await tab.run('/create name:Bram class:warrior');
    await tab.run('/duel opponent:Guest');
    await tab.switchTo('Guest');
    await tab.press('Decline');
    await tab.run('/raid');
    await tab.switchTo('Admin');
    await tab.run('/tournament open');
    await tab.switchTo('Player');
    await tab.run('/create name:Aria class:wizard');
    await tab.run('/duel opponent:Rival');
    await tab.switchTo('Rival');
    await tab.press('Queen');
    const screens = async () => {
      const all = await Promise.all((await tab.messages.all()).map((message) => tab.read(message)));
      return all.filter(({ isPrivate }) => !isPrivate).sort((a, b) => a.id.localeCompare(b.id));
    };
    const [door, _declined, raid, signUp, duel] = await screens();

    await restart();
    await tab.messages.nth(3).waitFor();
    expect(await screens()).toEqual([door, raid, signUp, duel]);
    const shownDuel = tab.page.locator(`[data-id="${duel.id}"]`);
    await tab.press('Guard', shownDuel);
    await shownDuel.getByText('has chosen').waitFor();
  });

  test("a link to the tournament leads to its message, not to Discord's site", async () => {
    const { tab, page } = await openGame(browser());
    await tab.run('/tournament open');
    const signUp = page.locator(`[data-id="${(await tab.newest()).id}"]`);
    await tab.run('/create name:Aria class:wizard');
    await tab.run('/tournament open');
    const link = tab.messages.last().getByRole('link');
    expect(await link.getAttribute('href')).not.toContain('discord.com');
    expect(await tab.shows(signUp)).toBe(false);
    await link.click();
    expect(await tab.shows(signUp)).toBe(true);
  });
});
