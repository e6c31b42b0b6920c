import { expect, onTestFinished, test } from 'vitest';
import { launchPlayground } from '../cli/wanderhold.ts';
import { describeInBrowser } from '../playground/browser.ts';
import { PlaygroundPage } from '../playground/page.ts';
import { hasWon, playUntil } from './player.ts';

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
});
