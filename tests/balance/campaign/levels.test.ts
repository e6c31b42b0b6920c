import { describe, expect, it } from 'vitest';
import { DIRECTIONS } from '../../../src/engine/run/geometry.ts';
import { World } from '../../../src/engine/run/world.ts';
import { proveMap } from '../../../src/maps/check/proof/prove.ts';
import { LEVELS, rules } from './levels.ts';

/** Every cell that can be walked to with those doors open, and the shut doors that bound them. */
function reach(world: World, opened: number[]): Set<number> {
  const cells = new Set([world.start]);
  for (const cell of cells) {
    if (world.wordAt(cell) === 'door' && !opened.includes(cell)) continue;
    if (world.wordAt(cell) === 'portal') cells.add(world.partnerOf(cell));
    for (const direction of DIRECTIONS) {
      const next = world.neighbour(cell, direction);
      if (next !== undefined && !['wall', 'water'].includes(world.wordAt(next))) cells.add(next);
    }
  }
  return cells;
}

const holdsEveryGoal = (world: World, cells: Set<number>) =>
  [...world.tasks, ...world.cellsOf('castle')].every((cell) => cells.has(cell));

function survivesEveryOrder(world: World, opened: number[] = []): boolean {
  const cells = reach(world, opened);
  if (holdsEveryGoal(world, cells)) return true;
  const keys = world.cellsOf('key').filter((cell) => cells.has(cell)).length - opened.length;
  const doors = world.cellsOf('door').filter((cell) => cells.has(cell) && !opened.includes(cell));
  return keys > 0 && doors.length > 0 && doors.every((door) => survivesEveryOrder(world, [...opened, door]));
}

describe.each(LEVELS)('$map', ({ map, world }) => {
  it('passes the map check', () => {
    expect(proveMap(world.blueprint, rules)).toMatchObject({ verdict: 'winnable' });
  });

  it('has four to nine tasks, and a merchant unless it is the first level', () => {
    expect(world.tasks.length).toBeGreaterThanOrEqual(4);
    expect(world.tasks.length).toBeLessThanOrEqual(9);
    expect(world.cellsOf('merchant').length > 0).toBe(map !== rules.campaign[0]);
  });

  it('can be finished in whatever order the keys are used', () => {
    expect(survivesEveryOrder(world)).toBe(true);
  });
});

it('has a level that cannot be finished without crossing its wrapping edge', () => {
  const wrapping = LEVELS.filter(({ world }) => world.blueprint.wrap);
  expect(wrapping.length).toBeGreaterThan(0);
  for (const { world } of wrapping) {
    const flat = new World({ ...world.blueprint, wrap: false }, rules);
    expect(holdsEveryGoal(flat, reach(flat, [...flat.cellsOf('door')]))).toBe(false);
  }
});
