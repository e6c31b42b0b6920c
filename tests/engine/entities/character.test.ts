import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Character } from '../../../src/engine/entities/character.ts';
import { Damage } from '../../../src/engine/entities/damage.ts';
import { heroSchema, STANDARD_SHEETS, Wizard } from '../../../src/engine/entities/heroes.ts';
import { anySheet, CLASSES, hero, isInRange, STATISTICS } from './sheets.ts';

describe('an entity', () => {
  test.each([
    ['warrior', 95],
    ['wizard', 95],
    ['queen', 90],
  ])('that is a %s has %i stamina after a step', (heroClass, stamina) => {
    const walker = hero(heroClass);
    expect(walker.moveTo(1, 2)).toBe(true);
    expect(walker.position).toEqual({ x: 1, y: 2 });
    expect(walker.info()).toEqual({ type: heroClass, name: 'Ada', stamina });
  });

  test('can pay for a step with its last stamina, and still moves when it cannot', () => {
    const walker = hero('warrior', {}, { stamina: 5 });
    expect([walker.moveTo(1, 0), walker.moveTo(2, 0)]).toEqual([true, false]);
    expect([walker.position, walker.stamina]).toEqual([{ x: 2, y: 0 }, 0]);
  });

  test('rests up to full stamina and no further', () => {
    const walker = hero('queen', {}, { stamina: 90 });
    expect([walker.rest(30), walker.stamina]).toEqual([10, 100]);
  });

  test('can be renamed', () => {
    const walker = hero('wizard');
    walker.setName('Merlin');
    expect(walker.info().name).toBe('Merlin');
  });
});

describe('statistics', () => {
  const wrong = CLASSES.flatMap((heroClass) => STATISTICS.map((statistic) => [heroClass, statistic]));

  test.each(wrong)("a %s's %s is a whole number from 3 to 18", (heroClass, statistic) => {
    for (const value of [2, 19, 7.5, Number.NaN, '7', undefined]) {
      expect(() => hero(heroClass, { [statistic]: value })).toThrow(statistic);
    }
    expect(hero(heroClass, { [statistic]: 3 }).sheet[statistic]).toBe(3);
  });

  test("only a wizard's armour stops at 10, whatever class the constructor is told", () => {
    expect(hero('wizard', { armour: 10 }).sheet.armour).toBe(10);
    expect(hero('queen', { armour: 18 }).sheet.armour).toBe(18);
    expect(() => hero('wizard', { armour: 11 })).toThrow('at most 10');
    expect(() => new Wizard({ ...STANDARD_SHEETS.warrior, name: 'Ada' })).toThrow('at most 10');
  });

  test('cannot be changed on a living character', () => {
    expect(() => Object.assign(hero('warrior').sheet, { strength: 99 })).toThrow(TypeError);
  });

  test.each([{ health: 51 }, { health: 1.5 }, { stamina: 101 }, { stamina: -1 }])('%j is refused', (condition) => {
    expect(() => hero('warrior', {}, condition)).toThrow(RangeError);
  });

  test('a save is read exactly when its sheet is in range', () => {
    const value = fc.oneof({ weight: 5, arbitrary: fc.integer({ min: 1, max: 20 }) }, fc.double());
    const sheets = fc.record({
      class: fc.constantFrom(...CLASSES),
      strength: value,
      intelligence: value,
      armour: value,
    });
    fc.assert(
      fc.property(sheets, (sheet) => {
        expect(heroSchema.safeParse({ name: 'Ada', sheet: { ...sheet, maxHealth: 50 } }).success).toBe(
          isInRange(sheet),
        );
      }),
      { numRuns: 500 },
    );
  });
});

describe('a blow', () => {
  test.each([
    ['warrior', Damage.physical(7)],
    ['queen', Damage.physical(7)],
    ['wizard', Damage.spell(12)],
  ])('from a %s of 15 strength and 17 intelligence is %j', (heroClass, damage) => {
    expect(hero(heroClass, { strength: 15, intelligence: 17 }).strike()).toEqual(damage);
  });

  test.each([
    [Damage.physical(10), 43],
    [Damage.spell(10), 41],
  ])('of %j is reduced by its own defence alone', (damage, health) => {
    const target = hero('warrior', { armour: 15, intelligence: 7 });
    target.takeDamage(damage);
    expect(target.health).toBe(health);
  });

  test('kills only below 0', () => {
    const target = hero('warrior', { armour: 3 }, { health: 7 });
    expect([hero('warrior').attack(target), target.health]).toEqual([false, 0]);
    expect([target.takeDamage(Damage.spell(1)), target.health]).toEqual([true, -1]);
  });

  test('always does at least 1, and changes nothing of the attacker', () => {
    fc.assert(
      fc.property(anySheet, anySheet, (mine, theirs) => {
        const [attacker, target] = [hero(mine.class, mine), hero(theirs.class, theirs)];
        attacker.attack(target);
        expect(target.health).toBeLessThan(theirs.maxHealth);
        expect(attacker.health).toBe(mine.maxHealth);
      }),
    );
    expect(hero('warrior', { armour: 18 }).harmFrom(Damage.physical(1))).toBe(1);
  });
});

test('a warrior is a plain Character', () => {
  expect(hero('warrior').constructor).toBe(Character);
});
