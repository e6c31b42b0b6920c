import { expect, test } from 'vitest';
import {
  chooseInBout,
  seatingFor,
  timeOutBouts,
  withdraw,
} from '../../../../src/features/tournaments/rules/bracket.ts';
import { championOf, fateOf, liveBouts } from '../../../../src/features/tournaments/rules/standing.ts';
import { field, PACE, play, playedOut } from './field.ts';

const warriors = (count) => field(count, undefined, () => 'warrior');
const fates = (bracket) => bracket.entrants.map((_, seed) => fateOf(bracket, seed));
const lapse = (bracket) =>
  timeOutBouts(bracket, 'attack', { ...PACE, now: Math.max(...liveBouts(bracket).map((b) => b.turnEnds)) });

test('the best seeds are kept apart, and get the byes', () => {
  expect(seatingFor(8)).toEqual([0, 7, 3, 4, 1, 6, 2, 5]);
  expect(fates(field(5))).toEqual(['through', 'through', 'through', 'fighting', 'fighting']);
});

test.each([2, 3, 6, 17, 32])('if all of %i draw, the better seeds go through and the best two meet last', (count) => {
  const end = [...playedOut(warriors(count), () => 'attack')].at(-1);
  const fought = end.tiers.flat().filter(({ duel }) => duel);
  expect(fought.map(({ duel }) => duel.result)).toEqual(Array(count - 1).fill({ winner: undefined, by: 'fall' }));
  expect([end.tiers.at(-1)[0].seeds, championOf(end)]).toEqual([[0, 1], 0]);
});

test('the worst seed wins by fighting better', () => {
  expect(championOf([...playedOut(field(8), (seed) => (seed === 7 ? 'attack' : 'feint'))].at(-1))).toBe(7);
});

test('a no-show loses to whoever came, and two no-shows give the next opponent a bye', () => {
  const bracket = lapse(play(lapse(play(field(4), 3, 'guard')), 3, 'guard'));
  expect(fates(bracket)).toEqual(['out', 'out', 'out', 'champion']);
  expect(bracket.tiers[1]).toMatchObject([{ seeds: [3, null], duel: undefined }]);
});

test('if nobody comes there is no champion', () => {
  const bracket = lapse(lapse(field(8)));
  expect([liveBouts(bracket), championOf(bracket), new Set(fates(bracket))]).toEqual([[], null, new Set(['out'])]);
});

test('whoever withdraws between bouts leaves an empty seat', () => {
  const bracket = withdraw(withdraw(field(3), 0, PACE), 1, PACE);
  expect(fates(bracket)).toEqual(['out', 'out', 'champion']);
});

test("a button is stale once the presser's own bout has moved on, and not because another has", () => {
  const first = field(4);
  const later = play(play(first, 0, 'guard'), 3, 'guard');
  const pressOld = (seed) => chooseInBout(later, { seed, move: 'feint', beat: first.beat }, PACE);
  expect(pressOld(0)).toBe('stale');
  expect(pressOld(1).tiers[0][1].duel.sides[0].choice).toBe('feint');
});

test('each bout has its own clock', () => {
  const bracket = play(play(field(4), 0, 'guard'), 3, 'guard');
  const after = timeOutBouts(bracket, 'attack', { ...PACE, now: PACE.now + PACE.turnMs });
  expect(after.tiers[0].map(({ duel }) => duel.round)).toEqual([3, 1]);
});
