import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Catalogue } from '../../../../src/content/catalogue.ts';
import { loadRules } from '../../../../src/content/rules.ts';
import { HERO_CLASSES } from '../../../../src/engine/entities/sheet.ts';
import { MAX_MOVERS } from '../../../../src/engine/run/blueprint.ts';
import { proveMap } from '../../../../src/maps/check/proof/prove.ts';
import { readMap } from '../../../../src/maps/read/read.ts';
import { dataPath } from '../../../../src/platform/runtime/data-path.ts';
import { draw, rules, titan, wins } from './drawing.ts';

/** Proves a map winnable, and plays each replay in a game of its own. */
function won(blueprint, withRules = rules) {
  const proof = proveMap(blueprint, withRules);
  expect(proof).toMatchObject({ verdict: 'winnable' });
  for (const heroClass of HERO_CLASSES)
    expect(wins(blueprint, heroClass, proof.replays[heroClass], withRules)).toBe(true);
  expect(proof.par).toBe(Math.min(...HERO_CLASSES.map((heroClass) => proof.replays[heroClass].length)));
  return proof;
}

const ground = (cells) => '.'.repeat(cells);

describe('a winnable map', () => {
  test.each(readdirSync(dataPath('maps')))('data/maps/%s', (file) => {
    const shipped = loadRules(new Catalogue().default);
    won(readMap(readFileSync(dataPath('maps', file)), { monsters: Object.keys(shipped.monsters) }).blueprint, shipped);
  });

  test.each([
    ['a castle alone', '@.C', {}, 2],
    ['tasks and no castle', '*@.*', {}, 4],
    ['a castle that is crossed before it opens', '@C*', {}, 3],
    ['a key away from its door', 'k@D*C', {}, 5],
    ['a way round the edge', '@#C*', { wrap: true }, 2],
    ['a portal over a wall', '@O#O*C', {}, 3],
    ['a portal that has to be taken back', 'C@O#O*', {}, 5],
    ['a riddle of the game', '@?C', {}, 3],
    ['a riddle to type', '@?', { riddles: [{ question: 'Who?', answers: ['Nobody'] }] }, 2],
    ['a riddle to choose', '@?', { riddles: [{ question: 'Who?', answers: ['Me'], decoys: ['You', 'Them'] }] }, 2],
    ['a merchant who is not needed', '@M.C', {}, 3],
    ['ammunition', '@a.C', {}, 3],
    ['a prowler in the way', '@..P.C', {}, 5],
    ['a spitter in the way', '@..S.C', {}, 5],
    ['a wisp', '@.i.C', {}, 4],
    ['a walled-off castle besides an open one', 'C#@C', {}, 1],
    ['a walled-off crystal that is no task', '*#@C', { goal: ['monster'] }, 1],
    ['an unbeatable monster with a way round it', '@TC ...', { goal: [], monsters: { titan } }, 4],
  ])('%s', (_, drawing, settings, par) => {
    expect(won(draw(drawing, settings)).par).toBe(par);
  });

  test('keeps its one key for the door that leads to more keys', () => {
    won(
      draw(`
        *D@kD.D.
        ##.#####
        ##.D.kk#
        CD.#####
      `),
    );
  });

  test('opens a door that nothing needs, when the way round is too long', () => {
    won(draw(`@k${ground(30)} D${'#'.repeat(30)}. C${ground(31)}`));
  });

  test('leaves the straight way for camps', () => {
    won(draw(`@${ground(70)}C ${'########^'.repeat(8)}`));
  });

  test('saves a camp for after the traps', () => {
    won(draw('^@xxxxx* #x###### #xxxxxxC'));
  });

  test.each([
    ['a chest', `@$${'x'.repeat(11)}C`, 'drink'],
    ['a chest, on a map too large to try every way', `@$$$${'x'.repeat(16)}C`, 'drink'],
    ['a merchant', `@M${'x'.repeat(14)}C`, 'buy'],
    ['a merchant, for a long trek', `@M${ground(55)}C`, 'buy'],
  ])('lives on the potions of %s', (_, drawing, kind) => {
    expect(won(draw(drawing)).replays.queen).toContainEqual({ kind, item: 'healing' });
  });

  test('a map with as many movers as it may have', () => {
    const markAt = (x, y) => (x % 7 === 3 && y % 7 === 3 ? '^' : ('*g'[(x * 31 + y * 57) % 101] ?? '.'));
    const rows = Array.from({ length: 24 }, (_, y) => Array.from({ length: 24 }, (_, x) => markAt(x, y)));
    for (let index = 0; index < MAX_MOVERS; index++)
      rows.at(-1 - (index >> 1))[5 + 10 * (index % 2)] = 'PSPi'[index % 4];
    const drawing = rows.map((row) => row.join('')).join(' ');
    won(draw(`@${drawing.slice(1, -1)}C`, { level: 3, wrap: true }));
  });

  test('walks round traps', () => {
    expect(won(draw('@xxxxxxxxxC ...........')).difficulty).toBe('easy');
  });

  test('a large map with camps and tasks all over it', () => {
    const markAt = (x, y) => (x % 7 === 3 && y % 7 === 3 ? '^' : ('*g?G'[(x * 31 + y * 57) % 211] ?? '.'));
    const rows = Array.from({ length: 60 }, (_, y) => Array.from({ length: 60 }, (_, x) => markAt(x, y)).join(''));
    won(draw(`@${rows.join(' ').slice(1, -1)}C`, { level: 3 }));
  });
});

describe('difficulty', () => {
  test.each([
    ['easy', '@xC'],
    ['fair', '@xxxxC'],
    ['hard', '@xxxxxxC'],
    ['brutal', '@xxxxxxxxC'],
  ])('is %s on %s', (difficulty, drawing) => {
    expect(won(draw(drawing)).difficulty).toBe(difficulty);
  });

  test('goes by the class that has it hardest', () => {
    expect(won(draw(`@${ground(19)}C`)).difficulty).toBe('easy');
    expect(won(draw(`@${ground(34)}C`)).difficulty).toBe('brutal');
  });

  test('monsters that can be read from their tells need no foresight', () => {
    expect(won(draw('@rg^sC', { level: 3 })).problems).toEqual([]);
  });

  test('a win that needs foresight is noted, and is at least hard', () => {
    const { difficulty, problems } = won(draw('@WC', { level: 2 }));
    expect(['hard', 'brutal']).toContain(difficulty);
    expect(problems[0]).toMatchObject({ severity: 'note', code: 'proof-needs-foresight', cell: { x: 1, y: 0 } });
  });
});

test('a map always gets the same proof, which is plain data', () => {
  const blueprint = draw('@.g.k.D.W ^#x#?#.#^ G.$.O#O.C', { level: 4 });
  expect(structuredClone(won(blueprint))).toEqual(proveMap(structuredClone(blueprint), rules));
});
