import { expect, test } from 'vitest';
import { PlayerView } from '../../../src/engine/run/view.ts';
import { fight, fire, flat, kinds, only, start, walk } from '../run/drawing.ts';
import { tuned } from '../run/fixed-rules.ts';
import { cellsOf, headed, moversOf } from './staging.ts';

const SEEDS = [...'abcdefghij'];

test('the world takes a turn when the hero does, and stands still in a fight', () => {
  const game = start('i.... ..... @g..C');
  const before = cellsOf(game, 'wisp');
  walk(game, 'e');
  const { movers } = flat(game);
  expect(cellsOf(game, 'wisp')).not.toEqual(before);
  fight(game, 'attack');
  expect(flat(game).movers).toEqual(movers);
});

test.each(SEEDS)('a wisp is always there and moves every turn (seed %s)', (seed) => {
  const game = start('@^#.. ..i.~ .#..C', { seed });
  for (const way of 'ewewewewewewewew') {
    const [before] = moversOf(game, 'wisp').map((wisp) => ({ ...wisp }));
    expect(before.heading).toBeDefined();
    const isCaught = kinds(walk(game, way)).includes('caught');
    expect(cellsOf(game, 'wisp')).toHaveLength(1);
    if (!isCaught) expect(cellsOf(game, 'wisp')).toEqual([game.run.world.neighbour(before.cell, before.heading)]);
  }
});

test.each([
  ['walled in', 'C..@#i#'],
  ['across water', 'C..@~i.'],
  ['behind a door', 'C..@Di.'],
  ['behind a monster', 'C..@gi.'],
  ['past a portal', 'C..@Oi...#O.'],
  ['far away', `C..@${'.'.repeat(30)}i`],
])('there is always a wisp that can be caught: one that starts %s comes to the hero', (_, drawing) => {
  const furthest = drawing.length > 30 ? 9 : 4;
  for (const seed of SEEDS) expect(cellsOf(start(drawing, { seed }), 'wisp')[0]).toBeLessThanOrEqual(furthest);
});

test('a wisp follows the hero through a portal', () => {
  const game = start('i.@O#O...C');
  walk(game, 'e');
  expect(cellsOf(game, 'wisp')[0]).toBeGreaterThan(5);
});

test.each(SEEDS)('a wisp does not reappear where it could not move (seed %s)', (seed) => {
  const game = start('i##.## ##.g.. ###.##', { seed, ...headed('wisp', 0) });
  walk(game, 's');
  expect([10, 11]).toContain(cellsOf(game, 'wisp')[0]);
  expect(moversOf(game, 'wisp')[0].heading).toBeDefined();
});

test('a wisp is shown even through fog, with where it goes next', () => {
  const view = new PlayerView(start('@......iC', headed('wisp', 7, 'west')));
  expect(view.cell(7)).toBeUndefined();
  expect(view.movers).toEqual([{ kind: 'wisp', cell: 7, next: { cell: 6, direction: 'west' } }]);
});

test.each([
  ['in one cell', 2],
  ['as the two swap cells', 1],
])('touching a wisp %s makes both flash, raises the score, and the wisp reappears elsewhere', (_, cell) => {
  const game = start('@......iC', headed('wisp', cell, 'west'));
  expect(walk(game, 'e').slice(1)).toEqual([
    { kind: 'caught', cell: 1, points: 25 },
    { kind: 'refreshed', health: 0, stamina: 5 },
  ]);
  expect(game.run.stats.score).toBe(25);
  expect(cellsOf(game, 'wisp')[0]).toBeGreaterThanOrEqual(4);
});

test('wisps are targets: one that is shot scores and reappears, and the others carry on', () => {
  const movers = [headed('wisp', 9, 'east'), headed('wisp', 4, 'west')].flatMap(({ run }) => run.movers);
  const game = start('.@~..C#i.i..', { run: { movers } });
  expect(only('hit', fire(game, 'e'))).toEqual([{ kind: 'hit', what: 'wisp', cell: 3, points: 25 }]);
  expect(cellsOf(game, 'wisp')).toEqual([10, 0]);
});

test('what wisps give in one run is capped', () => {
  const game = start('@i#C', { rules: tuned({ wisp: { stamina: 4, gifts: 2 } }) });
  const events = walk(game, 'ewewew');
  expect(only('caught', events)).toHaveLength(6);
  expect(only('refreshed', events)).toHaveLength(2);
});

test('on a map that wraps, a wisp comes back on the other side', () => {
  const game = start('i..@.C.', { wrap: true, ...headed('wisp', 0, 'west') });
  walk(game, 'e');
  expect(cellsOf(game, 'wisp')).toEqual([6]);
});
