import { expect, test } from 'vitest';
import { createStoryteller } from '../../src/core/storyteller.ts';
import { Thread } from '../../src/platform/runtime/thread.ts';
import { beginIn, choose, storyOf } from '../engine/story/stories.ts';

// No known story gets past the count of steps, so this thread misbehaves by itself.
const SCRIPT = `
  import { parentPort } from 'node:worker_threads';
  parentPort.on('message', ({ hash, order }) => {
    while (hash === 'spins');
    for (const kept = []; hash === 'grows'; ) kept.push(new Array(100_000).fill(1));
    if (hash === 'bug') throw new Error('a bug');
    parentPort.postMessage({ state: order.state, turn: { events: [] } });
  });`;

const adventure = storyOf('A fork.\n+ [On] -> END');
const order = { state: beginIn(adventure).save(), action: choose(0) };

function storyteller(patienceMs) {
  const script = new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`);
  const tell = createStoryteller(new Thread(script, { maxOldGenerationSizeMb: 32 }), patienceMs);
  return (hash) => tell(hash, adventure, order);
}

test.each([
  ['spins', 'steps', 3000],
  ['grows', 'state', 60_000],
])("a press that %s is undone, and the next member's is played", async (hash, why, patienceMs) => {
  const answers = await Promise.all([hash, 'calm'].map(storyteller(patienceMs)));
  expect(answers.map(({ state }) => state.story.fault)).toEqual([{ why }, undefined]);
});

test("a bug of the game's is not blamed on the story", async () => {
  const [broken, calm] = await Promise.allSettled(['bug', 'calm'].map(storyteller()));
  expect([broken.reason.message, calm.value.state]).toEqual(['a bug', order.state]);
});
