import { expect, test } from 'vitest';
import { Lanes } from '../../../src/platform/chat/lanes.ts';
import { gate } from './stage.ts';

test('of the edits that wait behind another, only the last is made, and only it hears of a failure', async () => {
  const lanes = new Lanes();
  const [begun, held] = [gate(), gate()];
  const made = [];
  const first = lanes.coalesce('a', async () => {
    begun.open();
    await held.opened;
    made.push('first');
  });
  await begun.opened;
  const rest = ['second', 'third'].map((name) =>
    lanes.coalesce('a', async () => {
      made.push(name);
      throw new Error('lost');
    }),
  );
  held.open();
  const outcomes = await Promise.allSettled([first, ...rest]);
  expect(made).toEqual(['first', 'third']);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected']);
  expect(lanes.isBusy('a')).toBe(false);
});

test('the gap after an edit holds up the next edit of that message, but no answer and no other message', async () => {
  const lanes = new Lanes(50);
  const made = [];
  const note = (name) => async () => void made.push(name);
  await lanes.pace('a', note('first'));
  await lanes.run('a', note('answer'));
  const second = lanes.pace('a', note('second'));
  await new Promise(setImmediate);
  await lanes.pace('b', note('other'));
  await second;
  expect(made).toEqual(['first', 'answer', 'other', 'second']);
});
