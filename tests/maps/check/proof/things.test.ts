import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HERO_CLASSES } from '../../../../src/engine/entities/sheet.ts';
import { Random } from '../../../../src/engine/random.ts';
import { Game, SOLO } from '../../../../src/engine/run/game.ts';
import { DIRECTIONS } from '../../../../src/engine/run/geometry.ts';
import { mendMap } from '../../../../src/maps/check/mend.ts';
import { proveMap } from '../../../../src/maps/check/proof/prove.ts';
import { flat } from '../../../engine/run/drawing.ts';
import { begin, rules, titan, tuned, wins } from './drawing.ts';
import { drawThings } from './things.ts';

function expectWinnable(blueprint, withRules = rules) {
  const proof = proveMap(blueprint, withRules);
  expect(proof.verdict).toBe('winnable');
  for (const heroClass of HERO_CLASSES)
    expect(wins(blueprint, heroClass, proof.replays[heroClass], withRules)).toBe(true);
  return proof;
}

test.each([
  ['a tower with a sign, a secret, a named key and a lever', '@nkA..BC #%##2### #1######', 14],
  ['one named key for three doors', '@1AAAC', 5],
  ['an item from a chest', '3@EC', 4],
  ['a potion that has to be kept for a door', '@$xxxHC', 6],
  ['a potion that has to be bought', 'M@HC', 5],
  ["a castle, a crystal and portals under the map's own words", '@0#0+!', 3],
  ['a lever behind the right one of two plain doors', '2Dk@BC ###D## ###.##', 8],
  ['a lever that is not worth the walk', '2......@.C ########B#', 2],
])('%s is winnable', (_, drawing, par) => {
  expect(expectWinnable(drawThings(drawing)).par).toBe(par);
});

test('a map too large to try every way is toured from need to need', () => {
  const hall = (middle) =>
    Array.from({ length: 12 }, (_, y) =>
      [...'.'.repeat(15)]
        .map((mark, x) => (x === 7 && y === 7 ? middle : x % 4 === 1 && y % 4 === 1 ? '^' : mark))
        .join(''),
    );
  const [halls, doors] = [[...'@123MC'].map(hall), [...'%ABEH']];
  const rows = halls[0].map((_, y) =>
    halls.map((each, index) => each[y] + (y === 2 ? (doors[index] ?? '#') : '#')).join(''),
  );
  expectWinnable(drawThings(rows.join(' ')));
});

test('gear from a chest is counted before a monster is called unbeatable', () => {
  const armed = {
    ...rules,
    items: { ...rules.items, mail: { ...rules.items.mail, effects: { strength: 4, armour: 8 } } },
  };
  const settings = (health) => ({
    monsters: { titan: { ...titan, health } },
    things: { hoard: { is: 'chest', holds: ['mail'] } },
  });
  const isUnbeatable = (drawing, health) =>
    proveMap(drawThings(drawing, settings(health)), armed).problems.some(({ code }) => code === 'proof-unbeatable');
  const health = [80, 100, 120, 150, 200, 300].find((each) => isUnbeatable('@.T', each));
  expect(health).toBeDefined();
  expect(isUnbeatable('@3T', health)).toBe(false);
});

test.each([
  ['@B2C', 'need-unreached grate B1 winch'],
  ['@kAC', 'need-missing silverdoor C1 silverkey'],
  ['@1DC', 'no-key castle D1'],
  ['2D@BC', 'need-locked grate D1 winch'],
  ['@A1B2!', 'need-unreached silverdoor B1 silverkey'],
  ['@%#+', 'walled-off gem D1'],
])("%s is unwinnable, in the author's words: %s", (drawing, expected) => {
  const { verdict, problems } = proveMap(drawThings(drawing), rules);
  const told = problems.map(({ code, values: { word, cell, needs = '' } }) =>
    `${code.slice(6)} ${word} ${cell} ${needs}`.trim(),
  );
  expect([verdict, told]).toEqual(['unwinnable', [expected]]);
});

test.each([
  ['@1A%B2!', 'start silverkey silverdoor secret o winch belfry'],
  ['2D@B!', 'winch o start grate belfry'],
  ['@1D!#+', 'start silverkey o belfry wall o'],
])('mending %s keeps the doors that can be opened', (drawing, words) => {
  const { blueprint } = mendMap(drawThings(drawing), rules);
  expect(blueprint.cells[0].join(' ')).toBe(words);
  expectWinnable(blueprint);
});

// Harsh enough that a dozen cells can kill.
const harsh = {
  ...tuned({ exhaustion: 26, trap: 26, sight: { warrior: 0, wizard: 0, queen: 0 }, gold: { start: 0, lent: 15 } }),
  items: { healing: { ...rules.items.healing, health: 30 } },
};
const ACTIONS = [
  ...DIRECTIONS.map((direction) => ({ kind: 'step', direction })),
  { kind: 'search' },
  { kind: 'buy', item: 'healing' },
  { kind: 'drink', item: 'healing' },
];

/** Tries every action in every state, and knows nothing of doors or of the proof. */
function canWin(blueprint, heroClass) {
  const queue = [begin(blueprint, heroClass, harsh)];
  const known = new Map();
  for (const before of queue) {
    const saved = before.save();
    for (const action of ACTIONS) {
      const game = new Game(before.run.adventure, saved);
      if ('refusal' in game.play(SOLO, action) || game.outcome === 'fallen') continue;
      if (game.outcome === 'won') return true;
      const { cell, keys, pack, cleared, health, stamina } = flat(game);
      const camps = game.run.world.cellsOf('camp').map((camp) => game.run.floor.visited.has(camp));
      const state = JSON.stringify([cell, keys, pack, cleared, camps]);
      const rivals = known.get(state) ?? [];
      if (rivals.some((rival) => rival.health >= health && rival.stamina >= stamina)) continue;
      known.set(state, [...rivals, { health, stamina }]);
      queue.push(game);
    }
  }
  return false;
}

function randomMap(number, marks) {
  const random = new Random(number);
  const [rows, columns] = random.pick([
    [1, 7],
    [1, 10],
    [2, 5],
    [3, 4],
  ]);
  const rest = Array.from({ length: rows * columns - 2 }, () => random.pick([...marks]));
  const line = random.shuffle(['@', random.pick([...'C!+']), ...rest]).join('');
  const drawing = Array.from({ length: rows }, (_, row) => line.slice(row * columns, (row + 1) * columns));
  return drawThings(drawing.join(' '), { wrap: random.roll(5) === 1 });
}

test.each([
  [
    'locks, levers and secrets',
    '.#kDD11AA22BB%%+',
    ['search', 'silverdoor', 'grate', 'door', 'proof-need-unreached', 'proof-need-missing'],
  ],
  ['levers behind plain doors', '.kDDD22BBB', ['grate', 'door', 'proof-need-locked']],
  [
    'items, traps and portals',
    '.#%xx33EE$MHH00^+',
    ['search', 'shrine', 'sickroom', 'proof-need-unreached', 'proof-need-missing'],
  ],
])('on small random maps of %s, a win replays and a loss agrees with brute force', (_, marks, features) => {
  const numRuns = 400;
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  const seen = new Set();
  const agrees = (number) => {
    const blueprint = randomMap(number, marks);
    const proof = proveMap(blueprint, harsh);
    verdicts[proof.verdict]++;
    for (const { code } of proof.problems) seen.add(code);
    for (const [heroClass, replay] of Object.entries(proof.replays ?? {})) {
      const game = begin(blueprint, heroClass, harsh);
      for (const action of replay) {
        expect(game.play(SOLO, action)).toHaveProperty('events');
        seen.add(action.kind).add(blueprint.cells.flat()[game.run.cell]);
      }
      expect(game.outcome).toBe('won');
    }
    if (proof.verdict !== 'unwinnable') return;
    // A problem that names no class is a claim about them all, and the Warrior walks furthest.
    const losers = new Set(proof.problems.map(({ values }) => values.class ?? 'warrior'));
    for (const heroClass of losers) expect(canWin(blueprint, heroClass)).toBe(false);
  };
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), agrees), { numRuns });
  expect([...seen]).toEqual(expect.arrayContaining(features));
  expect(verdicts.winnable).toBeGreaterThan(numRuns / 10);
  expect(verdicts.unwinnable).toBeGreaterThan(numRuns / 10);
  expect(verdicts.unknown).toBeLessThan(numRuns / 20);
});
