import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chargesAfter, MOVES, movesWith, STARTING_CHARGES } from '../../../src/engine/combat/move.ts';
import { blowOf, playRound } from '../../../src/engine/combat/round.ts';
import { fury } from '../../../src/engine/effects/catalogue.ts';
import { anySheet, hero } from '../entities/sheets.ts';

const half = (x) => Math.max(1, Math.floor(x / 2));

/** Rows are my move and columns theirs, both in the order Attack, Guard, Feint, Power. */
const tableFor = (A, G, F, P) => [
  [A, half(A), A + 8, A],
  [G, 0, 0, G],
  [0, F, F, F],
  [P, half(P), half(P), P],
];

const tableOf = (fighter, target, part = 'dealt') =>
  MOVES.map((move) => MOVES.map((reply) => blowOf({ fighter, move }, { fighter: target, move: reply })[part]));

test.each([
  ['warrior', 'wizard', [5, 13, 9, 20]],
  ['wizard', 'warrior', [11, 8, 10, 19]],
  ['queen', 'warrior', [2, 8, 15, 11]],
])('the standard %s on the standard %s has the check values %j', (mine, theirs, values) => {
  expect(tableOf(hero(mine), hero(theirs))).toEqual(tableFor(...values));
});

test('the table holds for any two sheets', () => {
  fc.assert(
    fc.property(anySheet, anySheet, (mine, theirs) => {
      const physical = (amount) => Math.max(1, amount - Math.floor(theirs.armour / 4));
      const spell = (amount) => Math.max(1, amount - Math.floor(theirs.intelligence / 4));
      const { strength, intelligence, armour } = mine;
      const [A, F, P] = {
        warrior: [physical(Math.floor(strength / 2)), physical(intelligence + 4), physical(strength + 8)],
        queen: [physical(Math.floor(strength / 2)), physical(intelligence + 4), physical(strength + 3)],
        wizard: [spell(Math.floor((3 * intelligence) / 4)), physical(strength + 4), spell(intelligence + 4)],
      }[mine.class];
      expect(tableOf(hero(mine.class, mine), hero(theirs.class, theirs))).toEqual(
        tableFor(A, physical(armour + 2), F, P),
      );
    }),
    { numRuns: 500 },
  );
});

test('only Tribute heals: half of what it deals, rounded down', () => {
  const none = [0, 0, 0, 0];
  expect(tableOf(hero('queen'), hero('warrior'), 'healed')).toEqual([none, none, none, [5, 2, 2, 5]]);
  for (const other of ['warrior', 'wizard']) {
    expect(tableOf(hero(other), hero('queen'), 'healed')).toEqual([none, none, none, none]);
  }
});

test('both blows land at once, so both fighters can fall', () => {
  const fighters = [hero('warrior', {}, { health: 0 }), hero('wizard', {}, { health: 0 })];
  playRound({ fighter: fighters[0], move: 'attack' }, { fighter: fighters[1], move: 'attack' });
  expect(fighters.map(({ health, isDead }) => [health, isDead])).toEqual([
    [-11, true],
    [-5, true],
  ]);
});

// Her Tribute heals 5 against an Attack, which deals her 5; against a Guard it heals 2 and she takes 13.
test.each([
  ['saves her from a blow that would kill', 0, 'attack', {}, 0],
  ['is not capped before the blow is counted', 50, 'guard', {}, 39],
  ['stops at her maximum', 49, 'attack', { strength: 3 }, 50],
])("a queen's healing %s", (_, health, move, statistics, after) => {
  const queen = hero('queen', {}, { health });
  playRound({ fighter: queen, move: 'power' }, { fighter: hero('warrior', statistics), move });
  expect([queen.health, queen.isDead]).toEqual([after, false]);
});

test('fury is added only to a blow that lands', () => {
  const dealt = (reply) =>
    blowOf(
      { fighter: hero('warrior'), move: 'feint', effects: [fury({ fromRound: 1, damage: 4 })] },
      { fighter: hero('wizard'), move: reply },
    ).dealt;
  expect([dealt('guard'), dealt('attack')]).toEqual([13, 0]);
});

test('each side starts with one charge; Power spends one, and Guard adds one up to two', () => {
  let charges = STARTING_CHARGES;
  const seen = ['attack', 'feint', 'guard', 'guard', 'power', 'power'].map((move) => {
    charges = chargesAfter(move, charges);
    return charges;
  });
  expect(seen).toEqual([1, 1, 2, 2, 1, 0]);
  expect(movesWith(0)).toEqual(['attack', 'guard', 'feint']);
  expect(movesWith(1)).toEqual(['attack', 'guard', 'feint', 'power']);
});

test('neither seat has an advantage, and no round leaves health above its maximum', () => {
  const side = fc.record({ sheet: anySheet, move: fc.constantFrom(...MOVES) });
  const stanceOf = ({ sheet, move }) => ({ fighter: hero(sheet.class, sheet), move });
  fc.assert(
    fc.property(side, side, (one, other) => {
      const [a, b, swappedA, swappedB] = [one, other, one, other].map(stanceOf);
      expect(playRound(a, b)).toEqual(playRound(swappedB, swappedA).reverse());
      expect([a.fighter.health, b.fighter.health]).toEqual([swappedA.fighter.health, swappedB.fighter.health]);
      expect(a.fighter.health).toBeLessThanOrEqual(one.sheet.maxHealth);
    }),
    { numRuns: 500 },
  );
});
