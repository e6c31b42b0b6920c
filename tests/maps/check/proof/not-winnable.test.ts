import { describe, expect, test } from 'vitest';
import { Catalogue } from '../../../../src/content/catalogue.ts';
import { PROOF_CODES } from '../../../../src/maps/check/proof/proof.ts';
import { proveMap } from '../../../../src/maps/check/proof/prove.ts';
import { STORY_PROOF_CODES } from '../../../../src/maps/check/story/findings.ts';
import { draw, rules, titan, tuned } from './drawing.ts';

const words = new Catalogue().default;

/** Each problem in short, such as `too-far queen B1`. Its message must name the same cell. */
function problemsOf(verdict, drawing, settings = {}, withRules = rules) {
  const proof = proveMap(draw(drawing, settings), withRules);
  expect(proof.verdict).toBe(verdict);
  return proof.problems.map(({ code, values, cell }) => {
    expect(cell).toBeDefined();
    expect(words.say(`problem-${code}`, values)).toContain(values.cell ?? '');
    const parts = [code.replace('proof-', ''), values.class, values.cell, values.door, values.guard, values.count];
    return parts.filter(Boolean).join(' ');
  });
}

const forAll = (code, rest) => ['warrior', 'wizard', 'queen'].map((heroClass) => `${code} ${heroClass} ${rest}`);

describe('an unwinnable map', () => {
  test.each([
    ['nowhere to start', '*C', ['no-start']],
    ['nothing to win', '@.^', ['no-goal A1']],
    ['a task behind walls', '@.#* .g## ...C', ['walled-off D1']],
    ['every castle behind walls', 'C#@*#C', ['walled-off A1']],
    ['a task across water', 'C@~*', ['across-water D1']],
    ['an edge that does not wrap', '@#C*', ['walled-off D1', 'walled-off C1']],
    ['a goal past a portal', '@OC#O', ['past-portal C1']],
    ['a key behind its door', '@Dk*C', ['no-key D1 B1', 'no-key E1 B1']],
    ['one key and two doors in a row', 'k@DDC', ['too-few-keys E1 D1']],
    ['one key and a choice of two doors', '*D@kD*', ['too-few-keys F1 E1']],
    ['spare keys that lie too deep', 'kkkDD@kDDC', ['too-few-keys J1 I1']],
    ['a trek that only the Queen cannot make', `@${'.'.repeat(35)}C`, ['too-far queen AK1']],
    ['a camp one step too far', `@${'.'.repeat(45)}^C`, forAll('too-far', 'AV1')],
    ['more traps than health', '@xxxxxxxxxC', forAll('every-way-lost', 'K1')],
    [
      'tasks that are near enough only one at a time',
      `*${'.'.repeat(14)}@${'.'.repeat(14)}*`,
      ['every-way-lost queen A1'],
    ],
    ['more traps than health and a potion', `@$${'x'.repeat(13)}C`, forAll('every-way-lost', 'P1')],
    ['more traps than health, with enemies about', 'PS@xxxxxxxxxC', forAll('every-way-lost', 'M1')],
    ['a trek too long even with a pack full of potions', `@M${'.'.repeat(120)}C`, forAll('too-far', 'DS1')],
    ['a trek too long even with every wisp', `@i${'.'.repeat(60)}C`, forAll('too-far', 'BK1')],
    ['a merchant who is walled off', `M#@${'.'.repeat(35)}C`, ['too-far queen AM1']],
    ['several faults at once', '*#@~? ##D## ##C##', ['walled-off A1', 'across-water E1', 'no-key C3 C2']],
  ])('%s', (_, drawing, expected) => {
    expect(problemsOf('unwinnable', drawing)).toEqual(expected);
  });

  test.each([1, 5])('an unbeatable monster at level %i', (level) => {
    expect(problemsOf('unwinnable', '@^TC', { level, monsters: { titan } })).toEqual(forAll('unbeatable', 'C1'));
  });

  test('an unbeatable monster that is no task, but holds the only way', () => {
    expect(problemsOf('unwinnable', '@TC', { goal: [], monsters: { titan } })).toEqual(forAll('guarded', 'C1 B1'));
  });

  test('a monster that is unbeatable only for its rank', () => {
    const brute = { strength: 18, intelligence: 3, armour: 18, health: 95, habits: 'P' };
    expect(proveMap(draw('@bC', { monsters: { brute } }), rules).verdict).toBe('winnable');
    const monsters = { brute: { ...brute, rank: 'boss' } };
    expect(problemsOf('unwinnable', '@bC', { monsters })).toEqual(['unbeatable wizard B1']);
  });

  test('a key too few, among more orders than can be tried', () => {
    const problems = problemsOf(
      'unwinnable',
      `@${'k'.repeat(29)}${'.'.repeat(30)} ${'D#'.repeat(30)} ${'*#'.repeat(30)}`,
    );
    expect(problems).toEqual(['too-few-keys BG3 BG2']);
  });

  test('findings past the first few are counted', () => {
    const problems = problemsOf('unwinnable', `@#${'*'.repeat(20)}`);
    expect(problems).toHaveLength(9);
    expect(problems.at(-1)).toBe('more K1 12');
  });
});

describe('an undecided map', () => {
  test('says which class came how far', () => {
    const proof = proveMap(draw(`@*${'x'.repeat(20)}*C`), rules);
    expect(proof.verdict).toBe('unknown');
    const [{ code, values }] = proof.problems;
    expect(code).toBe('proof-stuck');
    expect(words.say(`problem-${code}`, values)).toMatch(/Warrior.*1 of 2 tasks.*B1.*crystal at W1.*camp/);
  });

  test.each([
    ['a wisp', '@ixxxxxxxxxC'],
    ['a merchant', `@M${'x'.repeat(20)}C`],
  ])('is all that can be said where %s might help', (_, drawing) => {
    expect(problemsOf('unknown', drawing)).toHaveLength(3);
  });

  test('a trek is not too long where boots can be bought', () => {
    const drawing = `@M${'.'.repeat(120)}C`;
    expect(problemsOf('unknown', drawing, {}, tuned({ gold: { start: 0, lent: 70 } }))).toHaveLength(3);
  });

  test('a monster is not unbeatable where gear that beats it can be bought', () => {
    const monsters = { brute: { strength: 18, intelligence: 3, armour: 3, health: 350, habits: 'A' } };
    const blueprint = draw('@MbC', { monsters });
    const axe = { ...rules.items.gauntlets, price: 1, effects: { strength: 15, intelligence: 15, armour: 15 } };
    const losers = (items) => proveMap(blueprint, { ...rules, items }).problems.map(({ values }) => values.class);
    expect(losers(rules.items)).toContain('warrior');
    expect(losers({ ...rules.items, axe })).not.toContain('warrior');
  });

  test('says when the work ran out', () => {
    const drawing = `@${Array(300).fill('*'.repeat(300)).join(' ').slice(1)}`;
    expect(problemsOf('unknown', drawing)[0]).toMatch(/^out-of-work warrior/);
  });

  test('says when the doors were too many to try', () => {
    const hall = `@${'k'.repeat(19)}${'^'.repeat(40)}`;
    expect(problemsOf('unknown', `${hall} ${'DD#'.repeat(20)} ${'*.#'.repeat(20)}`)).toContain('doors-unsolved A2');
  });
});

test('the catalogue has a plain message for each code, and no others', () => {
  const values = { cell: 'B3', word: 'crystal', class: 'queen', door: 'C3', guard: 'D3', monster: 'ogre', last: 'A1' };
  const ids = PROOF_CODES.map((code) => `problem-${code}`);
  for (const id of ids) {
    expect(words.say(id, { ...values, steps: 35, count: 2, needs: 'winch', done: 1, total: 4 })).toMatch(
      /^[^{}*_`\n]+\.$/,
    );
  }
  expect(words.ids.filter((id) => id.startsWith('problem-proof-')).sort()).toEqual(
    [...ids, ...STORY_PROOF_CODES.map((code) => `problem-${code}`)].sort(),
  );
});
