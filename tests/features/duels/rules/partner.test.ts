import { expect, test } from 'vitest';
import { MOVES } from '../../../../src/engine/combat/move.ts';
import { Random } from '../../../../src/engine/random.ts';
import { favouriteMove, learn } from '../../../../src/features/duels/rules/habits.ts';
import { safestMix, sparRound } from '../../../../src/features/duels/rules/partner.ts';
import { atRandom, cycling, ONE_TRACK, PAIRINGS, partnerWinRate, standardDuel } from '../../../balance/sparring.ts';

const start = standardDuel(['warrior', 'warrior']);
const habitsOf = (moves) => moves.reduce((habits, move) => learn(habits, start.sides[0], move), {});
const replies = (habits, move = 'attack') =>
  Array.from({ length: 30 }, (_, seed) => sparRound(start, move, habits, new Random(seed)).sides[1].last.move);

test.each(Object.keys(ONE_TRACK))('the partner beats a stranger who always plays %s four times in five', (habit) => {
  for (const classes of PAIRINGS) {
    expect(partnerWinRate(classes, ONE_TRACK[habit], 25), classes.join(' v ')).toBeGreaterThanOrEqual(0.8);
  }
});

test('it can be beaten, but not by one trick again and again', () => {
  const classes = ['warrior', 'warrior'];
  expect(partnerWinRate(classes, atRandom, 100)).toBeLessThan(0.8);
  expect(partnerWinRate(classes, cycling(['feint', 'power']), 40)).toBeGreaterThan(0.2);
  expect(partnerWinRate(classes, cycling(['feint', 'power']), 40, { remembers: true })).toBeGreaterThan(0.8);
});

test('its move does not depend on the move that it is up against', () => {
  for (const move of MOVES) expect(replies({}, move)).toEqual(replies({}));
});

test('it mixes its moves against a stranger, punishes a habit, and notices a change', () => {
  expect(new Set(replies({})).size).toBeGreaterThan(1);
  const guards = Array(10).fill('guard');
  expect(new Set(replies(habitsOf(guards)))).toEqual(new Set(['feint']));
  expect(new Set(replies(habitsOf([...guards, ...Array(15).fill('feint')])))).toEqual(new Set(['attack']));
});

test('a favourite move is one played more than all the others together', () => {
  expect([[], ['guard', 'guard', 'feint'], MOVES].map((moves) => favouriteMove(habitsOf(moves)))).toEqual([
    undefined,
    'guard',
    undefined,
  ]);
});

test('the safest mix at rock, paper, scissors is about even', () => {
  const bag = safestMix(
    ['rock', 'paper', 'scissors'],
    [
      [0, -1, 1],
      [1, 0, -1],
      [-1, 1, 0],
    ],
  );
  for (const sign of ['rock', 'paper', 'scissors']) {
    expect(Math.abs(bag.filter((each) => each === sign).length / bag.length - 1 / 3)).toBeLessThan(0.1);
  }
});
