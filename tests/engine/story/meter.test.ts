import { expect, test } from 'vitest';
import { scriptOf } from '../../../src/engine/story/scenes.ts';
import { RUNAWAYS } from './runaways.ts';
import { beginIn, storyOf } from './stories.ts';

test.each(RUNAWAYS)('%s is stopped, for %s', (_, why, ink) => {
  expect(beginIn(storyOf('-> END', { ink: ink() })).run.story.fault?.why).toBe(why);
});

test('a press counts the same whether or not it had to load the story', () => {
  const adventure = storyOf('VAR n = 1\nVAR m = 2\nOne.\n+ [On] -> END');
  const steps = [1, 2].map(() => beginIn(adventure) && scriptOf(adventure).steps);
  expect(steps[0]).toBe(steps[1]);
});
