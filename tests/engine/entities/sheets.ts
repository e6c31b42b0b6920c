import fc from 'fast-check';
import { embody, STANDARD_SHEETS } from '../../../src/engine/entities/heroes.ts';

export const CLASSES = ['warrior', 'wizard', 'queen'] as const;
export const STATISTICS = ['strength', 'intelligence', 'armour'] as const;

/** A hero on the standard sheet of its class, but for the statistics and the condition given. */
export function hero(heroClass, statistics = {}, condition = {}) {
  return embody({ name: 'Ada', sheet: { ...STANDARD_SHEETS[heroClass], ...statistics } }, condition);
}

const upTo = (max) => fc.integer({ min: 3, max });

export const anySheet = fc.constantFrom(...CLASSES).chain((heroClass) =>
  fc.record({
    class: fc.constant(heroClass),
    strength: upTo(18),
    intelligence: upTo(18),
    armour: upTo(heroClass === 'wizard' ? 10 : 18),
    maxHealth: fc.integer({ min: 1, max: 100 }),
  }),
);

export function isInRange(sheet) {
  const isWhole = STATISTICS.every((name) => Number.isInteger(sheet[name]) && sheet[name] >= 3 && sheet[name] <= 18);
  return isWhole && (sheet.class !== 'wizard' || sheet.armour <= 10);
}
