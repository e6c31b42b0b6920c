import { expect, it } from 'vitest';
import { describeInBrowser } from '../platform/playground/browser.ts';
import { isFighting, nextPress } from './player.ts';
import { openGame } from './playground.ts';
import { BACK_TO_ODA, FERRY_ZIP, TO_THE_EEL, TOWER, TOWER_WAY } from './stories.ts';

describeInBrowser('adventures in the playground, on a phone', (browser) => {
  async function begin(file, map) {
    const game = await openGame(browser(), { width: 375, height: 667 });
    const { tab } = game;
    await tab.run('/map load', { file });
    await tab.press('Publish');
    await tab.run(`/play map:${map}`);
    await tab.press('Warrior');
    async function press(...labels) {
      for (const label of labels) await tab.press(label);
      return tab.newest();
    }
    return { ...game, press };
  }

  it('the tower is won', async () => {
    const { press } = await begin({ name: 'tower.txt', buffer: TOWER }, 'the-bell-tower');
    expect((await press(...TOWER_WAY)).title).toMatch(/^Victory/);
  });

  it('the ferry reaches both its endings', async () => {
    const { press } = await begin({ name: 'ferry.zip', buffer: FERRY_ZIP }, 'the-last-ferry');
    let screen = await press('Go down to the quay', ...TO_THE_EEL);
    while (isFighting(screen)) screen = await press(nextPress(screen));
    expect((await press(...BACK_TO_ODA)).text).toContain('The end: Two lamps');

    screen = await press('Play again', 'Go down to the quay', 'East', 'East', 'Take her boat instead');
    for (let tries = 0; !screen.text.includes('The end') && tries < 8; tries++)
      screen = await press('Oda', 'Take her boat instead');
    expect(screen.text).toMatch(/The end: No lamp.*2 of 2/s);
  });
});
