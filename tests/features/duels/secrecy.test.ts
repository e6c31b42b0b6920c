import { expect, test } from 'vitest';
import { openHall, TURN } from './hall.ts';

const CHOICES = ['Attack', 'Guard', 'Feint', 'Power'];

/** Whole payloads, with their pictures as text so that a difference is quick to find. */
const exactly = ({ id, isPrivate, message }) => ({
  id,
  isPrivate,
  ...message,
  files: message.files?.map((file) => ({ ...file, bytes: file.bytes.toString('base64') })),
});

/** Everything that is sent to anyone, from a choice up to an end that never plays it. */
async function sentAfter(choice, { chooser, other, viaCopy, end }) {
  const hall = await openHall({ pictures: true });
  const duel = await hall.duel('ada', 'bo', { stake: 5 });
  // After a missed turn, one more forfeits.
  await hall.pass(TURN);
  const second = hall.latest(duel);
  hall.history.length = 0;
  await hall.press(chooser, viaCopy ? await hall.run(chooser, 'play') : second, choice);
  await hall.pass();
  await hall.press(other, await hall.run(other, 'play'), 'Refresh');
  for (const id of [other, 'cy']) {
    for (const command of ['status', 'leaderboard', 'spar']) await hall.run(id, command);
    await hall.press(id, duel, 'Attack');
    await hall.press(id, second, 'Yield');
  }
  hall.remove(duel);
  hall.restart(TURN);
  await hall.pass();
  await (end === 'yield' ? hall.yield(other, hall.channel()[0]) : hall.pass(TURN));
  await hall.pass();
  expect(hall.channel()[0].text).toMatch(end);
  expect(hall.errors).toEqual([]);
  return hall.history.map(exactly);
}

test.each([
  { chooser: 'ada', other: 'bo', viaCopy: false, end: 'yield' },
  { chooser: 'bo', other: 'ada', viaCopy: true, end: 'forfeit' },
])("nothing that anyone receives depends on $chooser's hidden choice, even after a $end", async (scene) => {
  const sent = [];
  for (const choice of CHOICES) sent.push(await sentAfter(choice, scene));
  const showingChoice = sent[0].filter(
    (each) => JSON.stringify(each.embeds).includes('has chosen') && each.files?.length,
  );
  expect(new Set(showingChoice.map(({ isPrivate }) => isPrivate))).toEqual(new Set([true, false]));
  for (const each of sent.slice(1)) expect(each).toEqual(sent[0]);
});
