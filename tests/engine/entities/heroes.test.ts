import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollSheet, STANDARD_SHEETS, sheetAtLevel } from '../../../src/engine/entities/heroes.ts';
import { Random } from '../../../src/engine/random.ts';
import { anySheet, CLASSES, isInRange, STATISTICS } from './sheets.ts';

const growthOf = (health, order) => ({ health, statistics: Object.fromEntries(CLASSES.map((name) => [name, order])) });

test.each([
  ['warrior', { intelligence: [5, 6, 7, 8], armour: [12, 13, 14, 15] }],
  ['wizard', { strength: [8, 9, 10, 11], armour: [8, 9, 10] }],
  ['queen', { strength: [10, 11, 12, 13], armour: [8, 9, 10, 11] }],
])('a new %s has 50 health, a total of 34, and any of %j', (heroClass, dice) => {
  const sheets = Array.from({ length: 300 }, (_, seed) => rollSheet(heroClass, new Random(seed)));
  for (const sheet of sheets) {
    expect(sheet).toMatchObject({ class: heroClass, maxHealth: 50 });
    expect(sheet.strength + sheet.intelligence + sheet.armour).toBe(34);
    expect(isInRange(sheet)).toBe(true);
  }
  const [[first, firstFaces], [second, secondFaces]] = Object.entries(dice);
  expect(new Set(sheets.map((sheet) => `${sheet[first]}/${sheet[second]}`))).toEqual(
    new Set(firstFaces.flatMap((a) => secondFaces.map((b) => `${a}/${b}`))),
  );
});

test('the standard sheets', () => {
  const written = CLASSES.map((name) =>
    [...STATISTICS, 'maxHealth'].map((part) => STANDARD_SHEETS[name][part]).join('/'),
  );
  expect(written).toEqual(['14/7/13/50', '9/16/9/50', '11/14/9/50']);
});

test('each level after the first adds health, and a point to the next statistic in turn', () => {
  const first = { ...STANDARD_SHEETS.warrior };
  const growth = growthOf(3, ['armour', 'strength']);
  expect(sheetAtLevel(first, 1, growth)).toEqual(first);
  expect(sheetAtLevel(first, 4, growth)).toEqual({ ...first, armour: 15, strength: 15, maxHealth: 59 });
  expect(first).toEqual(STANDARD_SHEETS.warrior);
});

test('no level takes a statistic out of its range, or lowers one', () => {
  const orders = fc.array(fc.constantFrom(...STATISTICS), { minLength: 1 });
  fc.assert(
    fc.property(anySheet, fc.integer({ min: 1, max: 99 }), orders, (first, level, order) => {
      const grown = sheetAtLevel(first, level, growthOf(4, order));
      expect(isInRange(grown)).toBe(true);
      for (const name of STATISTICS) expect(grown[name]).toBeGreaterThanOrEqual(first[name]);
    }),
    { numRuns: 500 },
  );
});
