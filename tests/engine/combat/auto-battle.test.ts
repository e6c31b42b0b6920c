import fc from 'fast-check';
import { expect, test } from 'vitest';
import { autoBattle } from '../../../src/engine/combat/auto-battle.ts';
import { hero, isInRange } from '../entities/sheets.ts';

const NAMES = ['Ash', 'Birch', 'Cedar'];
const range = (min, max) => Array.from({ length: max - min + 1 }, (_, index) => min + index);

test('every battle ends, with plain attacks in turn, at the first death', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const { fighters, blows, winner } = autoBattle(seed, NAMES);
      const replayed = fighters.map((fighter) => hero(fighter.class, fighter, { health: fighter.maxHealth }));
      const deaths = blows.map(({ attacker, damage }, turn) => {
        const target = replayed[1 - attacker];
        expect([attacker, damage]).toEqual([turn % 2, target.harmFrom(replayed[attacker].strike())]);
        return replayed[attacker].attack(target);
      });
      expect(deaths.indexOf(true)).toBe(blows.length - 1);
      expect(winner).toBe(blows.at(-1).attacker);
      expect(fighters.map(({ health }) => health)).toEqual(replayed.map(({ health }) => health));
      expect(fighters.every(isInRange)).toBe(true);
      expect(fighters[0].name).not.toBe(fighters[1].name);
    }),
    { numRuns: 500 },
  );
});

test('a seed gives the same battle again', () => {
  expect(autoBattle('7', NAMES)).toEqual(autoBattle('7', NAMES));
  expect(autoBattle('7', NAMES)).not.toEqual(autoBattle('8', NAMES));
});

test('none, one or both are wizards, with statistics spread evenly over their whole range', () => {
  const pairs = range(1, 2000).map((seed) => autoBattle(`${seed}`, NAMES).fighters);
  expect(new Set(pairs.map((pair) => pair.filter((fighter) => fighter.class === 'wizard').length))).toEqual(
    new Set([0, 1, 2]),
  );
  for (const heroClass of ['warrior', 'wizard']) {
    const fighters = pairs.flat().filter((fighter) => fighter.class === heroClass);
    for (const statistic of ['strength', 'intelligence', 'armour']) {
      const values = range(3, heroClass === 'wizard' && statistic === 'armour' ? 10 : 18);
      for (const value of values) {
        const share = fighters.filter((fighter) => fighter[statistic] === value).length / fighters.length;
        expect(Math.abs(share * values.length - 1), `${heroClass} ${statistic} ${value}`).toBeLessThan(0.35);
      }
    }
  }
});
