import { expect, test } from 'vitest';
import { chargesAfter, MOVES } from '../../../../src/engine/combat/move.ts';
import { Random } from '../../../../src/engine/random.ts';
import { ghostMove, movesRecorded, record } from '../../../../src/features/duels/rules/ghost.ts';

/** Bouts of seven rounds, as the situation and the move of each. */
function career(count, moveIn) {
  let situation = {};
  return Array.from({ length: count }, (_, index) => {
    const before = index % 7 === 0 ? { charges: 1 } : situation;
    const move = moveIn(before, new Random('career', count, index));
    situation = { charges: chargesAfter(move, before.charges), last: { move } };
    return [before, move];
  });
}

const recorded = (moves, start = {}) => moves.reduce((so, [situation, move]) => record(so, situation, move), start);
const haunting = (tendencies) => career(4000, (situation, random) => ghostMove(tendencies, situation, random));
const shareOf = (moves, wanted) => moves.filter(([, move]) => move === wanted).length / moves.length;
const fromBag =
  (bag) =>
  ({ charges }, random) =>
    random.pick([...bag].map((letter) => MOVES['AGFP'.indexOf(letter)]).filter((move) => move !== 'power' || charges));

test.each(['AAAAAAGF', 'GGGPPF', 'FFFFAP', 'AGFP'])("a ghost's moves are as frequent as its member's: %s", (bag) => {
  const member = career(140, fromBag(bag));
  const ghost = haunting(recorded(member));
  for (const move of MOVES) expect(Math.abs(shareOf(ghost, move) - shareOf(member, move))).toBeLessThan(0.04);
});

test('it copies what its member plays after what', () => {
  const ghost = haunting(recorded(career(70, ({ last }) => (last?.move === 'guard' ? 'power' : 'guard'))));
  const afterGuard = ghost.filter(([{ last }]) => last?.move === 'guard');
  expect(shareOf(afterGuard, 'power')).toBeGreaterThan(0.95);
});

test('it has a legal move in a situation that its member was never in', () => {
  const onlyPower = recorded(Array(10).fill([{ charges: 1 }, 'power']));
  const spent = haunting(onlyPower).filter(([{ charges }]) => charges === 0);
  expect(new Set(spent.map(([, move]) => move))).toEqual(new Set(['attack', 'guard', 'feint']));
});

test('the record stays small, and follows a change of style', () => {
  const changed = recorded(career(2000, fromBag('F')), recorded(career(5000, fromBag('A'))));
  expect(movesRecorded(changed)).toBeLessThanOrEqual(400);
  expect(shareOf(haunting(changed), 'feint')).toBeGreaterThan(0.9);
});
