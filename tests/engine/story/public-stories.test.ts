import { expect, test } from 'vitest';
import { adventureOf } from '../../../src/engine/run/adventure.ts';
import { scriptOf } from '../../../src/engine/story/scenes.ts';
import { STORY_LIMITS } from '../../../src/engine/story/state.ts';
import { play } from '../run/drawing.ts';
import { rules } from '../run/fixed-rules.ts';
import { hasStoryCorpus, playedByInk, publicStory } from './public-stories.ts';
import { beginIn, choose, offered, reloaded } from './stories.ts';

test.runIf(hasStoryCorpus).each([
  ['intercept', [1, 2, 3]],
  ['tsiolkov-sky', [1, 2, 3]],
  ['innkeeper', [1]],
])('%s plays as it does in inkjs alone, well within the limit of steps', { timeout: 180_000 }, (name, seeds) => {
  const story = publicStory(name);
  const adventure = adventureOf(story, rules);
  for (const seed of seeds) {
    let game = beginIn(adventure, `${seed}`);
    for (const { lines, choices, option } of playedByInk(story, seed)) {
      game = reloaded(game);
      expect(game.run.story.fault).toBeUndefined();
      expect(game.run.story.passage.map(({ text }) => text)).toEqual(lines);
      expect(offered(game) ?? []).toEqual(choices);
      expect(game.outcome).toBe(choices.length === 0 ? 'won' : undefined);
      expect(scriptOf(adventure).steps).toBeLessThan(STORY_LIMITS.steps / 2);
      if (option !== undefined) play(game, choose(option));
    }
  }
});
