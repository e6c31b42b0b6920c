import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOVES } from '../../../../src/engine/combat/move.ts';
import { HERO_CLASSES } from '../../../../src/engine/entities/sheet.ts';
import {
  chooseInRaid,
  joinRaid,
  openRaidView,
  timeOutRaid,
  withoutRaider,
} from '../../../../src/features/raids/rules/raid.ts';
import { forecastOf } from '../../../../src/features/raids/rules/round.ts';
import { masher, partyOf, reader, rules as shipped, winRate } from './players.ts';

/** Figures of the tests' own. Against a Warrior the boss's Attack is 5 and its Power 21; against the others 6 and 22. */
function rulesWith(habits, boss = {}) {
  const bluffs = { attack: 'attack', guard: 'guard', feint: 'feint', power: 'power' };
  const dummy = { strength: 16, intelligence: 4, armour: 4, health: 100, habits, bluffOneIn: 1, bluffs, ...boss };
  return {
    rounds: 4,
    silentTurns: 2,
    cover: { warrior: 2, wizard: 1, queen: 1 },
    breach: { allies: 2, damage: 8 },
    tribute: { allies: 2, health: 10 },
    risenHealth: 15,
    weight: { warrior: 1, wizard: 1, queen: 1 },
    toughness: [1],
    bosses: { dummy },
  };
}

function party(rules, classes, healths = []) {
  const raid = partyOf(classes.split(' '), 'dummy', 'seed', rules);
  return { ...raid, raiders: raid.raiders.map((raider, index) => ({ ...raider, health: healths[index] ?? 50 })) };
}

/** A dash stands for a raider who does not choose. */
const play = (rules, raid, moves) =>
  moves
    .split(' ')
    .reduce((now, move, index) => (move === '-' ? now : chooseInRaid(rules, now, `m${index}`, move)), raid);
const healthsOf = ({ raiders }) => raiders.map(({ health }) => health);

test.each([
  ['a Warrior covers the two weakest', 'P', 'warrior', [40, 28, 19, 9], 22],
  ['another class covers one', 'P', 'wizard', [39, 28, 8, 9], 11],
  ['nobody is covered from a Feint', 'F', 'warrior', [45, 50, 30, 14], 0],
])('by guarding, %s', (_, habits, guard, healths, covered) => {
  const rules = rulesWith(habits);
  const last = habits === 'F' ? 'feint' : 'attack';
  const raid = play(rules, party(rules, `${guard} queen queen queen`, [50, 50, 30, 20]), `guard attack attack ${last}`);
  expect([healthsOf(raid), raid.last.covered]).toEqual([healths, covered]);
});

test('a Fireball adds to the blows of two allies who are not Wizards', () => {
  const rules = rulesWith('A');
  const raid = play(rules, party(rules, 'wizard wizard warrior queen warrior'), 'power attack attack attack attack');
  expect(raid.raiders.map(({ dealt }) => dealt)).toEqual([19, 11, 6 + 8, 4 + 8, 6]);
  expect(raid.health).toBe(500 - 62);
});

test('a Tribute heals the Queen and her two weakest allies, in time to save one', () => {
  const rules = rulesWith('A');
  const raid = play(
    rules,
    party(rules, 'queen warrior warrior warrior', [30, 40, 2, 20]),
    'power attack attack attack',
  );
  expect([healthsOf(raid), raid.last.healed]).toEqual([[30, 35, 7, 25], 26]);
});

test('the fallen sit out one round, unawaited, and rise', () => {
  const rules = rulesWith('A');
  const fell = play(rules, party(rules, 'warrior warrior', [4, 5]), 'attack attack');
  expect([healthsOf(fell), fell.result]).toEqual([[-1, 0], undefined]);
  expect(chooseInRaid(rules, fell, 'm0', 'guard')).toBe('fallen');
  const rose = play(rules, fell, '- attack');
  expect([healthsOf(rose), rose.round, rose.result]).toEqual([[15, -5], 3, undefined]);
});

test('a raid is lost when nobody stands or the rounds run out, and won when the boss falls', () => {
  const rules = rulesWith('A');
  expect(play(rules, party(rules, 'warrior', [4]), 'attack').result).toBe('wiped');
  expect(play(rules, { ...party(rules, 'warrior'), round: 4 }, 'attack').result).toBe('outlasted');
  expect(play(rules, { ...party(rules, 'warrior'), round: 4, health: 5 }, 'attack').result).toBe('won');
});

test('a choice is final, and Power needs a charge', () => {
  const rules = rulesWith('A');
  const raid = party(rules, 'warrior wizard');
  expect(chooseInRaid(rules, play(rules, raid, 'guard'), 'm0', 'attack')).toBe('chosen');
  expect(chooseInRaid(rules, play(rules, raid, 'power guard'), 'm0', 'power')).toBe('no-charge');
});

test('an idler is waited for once, is neither struck nor counted, and can come back', () => {
  const rules = rulesWith('A');
  const late = timeOutRaid(rules, play(rules, party(rules, 'warrior wizard'), 'attack'));
  expect(late).toMatchObject({ round: 2, health: 94, maxHealth: 100, raiders: [{ health: 45 }, { health: 50 }] });
  expect(play(rules, late, 'attack').round).toBe(3);
  expect(play(rules, late, '- attack')).toMatchObject({ round: 2, health: 188, maxHealth: 200 });
  expect(play(rules, joinRaid(rules, late, 'm1'), 'attack').round).toBe(2);
});

test('two silent turns in a row abandon the raid, and two apart do not', () => {
  const rules = rulesWith('A');
  const silent = timeOutRaid(rules, party(rules, 'warrior'));
  expect(timeOutRaid(rules, silent).result).toBe('abandoned');
  expect(timeOutRaid(rules, play(rules, silent, 'attack')).result).toBeUndefined();
});

test('a stand-in takes the scarcest class, the boss keeps its share of health, and the party stops at 25', () => {
  const rules = rulesWith('A');
  const raid = joinRaid(rules, { ...party(rules, 'warrior queen'), health: 50 }, 'new');
  expect([raid.raiders[2].class, raid.health, raid.maxHealth]).toEqual(['wizard', 75, 300]);
  expect(joinRaid(rules, partyOf(Array(25).fill('queen'), 'dummy', 'seed', rules), 'new')).toBe('full');
});

test('when the last one awaited is taken out, the round is played', () => {
  const rules = rulesWith('A');
  expect(withoutRaider(rules, play(rules, party(rules, 'warrior wizard'), 'attack'), 'm1').round).toBe(2);
  expect(withoutRaider(rules, party(rules, 'warrior'), 'm0').result).toBe('abandoned');
});

test('a bluff is the other move that the tell names', () => {
  const rules = rulesWith('A', { bluffs: { attack: 'feint' } });
  const raid = party(rules, 'warrior');
  expect(openRaidView(rules, raid).tell).toEqual({ likely: 'attack', bluff: 'feint' });
  expect(play(rules, raid, 'guard').last).toMatchObject({ move: 'feint', wasBluff: true });
});

test('the open view is the same whatever was chosen, and has no seed', () => {
  const raid = partyOf(['queen', 'wizard'], 'ifrit', 'hush');
  const views = ['attack', 'guard', 'feint', 'power'].map((move) =>
    JSON.stringify(openRaidView(shipped, play(shipped, raid, move))),
  );
  expect(new Set(views).size).toBe(1);
  expect(views[0]).not.toContain('hush');
});

test.each([1, 3, 10])('with the shipped figures, %i readers usually win and as many mashers usually lose', (size) => {
  expect(winRate({ size, player: reader, raids: 36 })).toBeGreaterThan(0.65);
  expect(winRate({ size, player: masher, raids: 36 })).toBeLessThan(0.2);
});

test('a forecast is exactly what a lone raider gets, and allies only improve on it', () => {
  const fighter = fc.record({
    class: fc.constantFrom(...HERO_CLASSES),
    health: fc.integer({ min: 0, max: 50 }),
    move: fc.constantFrom(...MOVES),
  });
  const parties = fc.oneof(fc.tuple(fighter), fc.array(fighter, { minLength: 2, maxLength: 6 }));
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(shipped.bosses)), fc.string(), parties, (boss, seed, fighters) => {
      const fresh = partyOf(
        fighters.map((each) => each.class),
        boss,
        seed,
      );
      const raiders = fresh.raiders.map((raider, index) => ({ ...raider, health: fighters[index].health }));
      const after = play(shipped, { ...fresh, raiders }, fighters.map(({ move }) => move).join(' '));
      expect(Object.values(openRaidView(shipped, fresh).tell)).toContain(after.last.move);
      for (const [index, each] of fighters.entries()) {
        const forecast = forecastOf(shipped, boss, each, each.move, after.last.move);
        if (fighters.length === 1) expect(after.last).toMatchObject({ ...forecast });
        expect(after.raiders[index].dealt).toBeGreaterThanOrEqual(forecast.dealt);
        expect(after.raiders[index].health).toBeGreaterThanOrEqual(each.health - forecast.taken + forecast.healed);
      }
    }),
    { numRuns: 1000 },
  );
});
