import { describe, expect, test } from 'vitest';
import { pressureOf } from '../../../src/engine/movers/pressure.ts';
import { PlayerView } from '../../../src/engine/run/view.ts';
import { fire, flat, only, start, walk } from '../run/drawing.ts';
import { rules, tuned } from '../run/fixed-rules.ts';
import { cellsOf } from './staging.ts';

const pressing = (change) => tuned({ pressure: { ...rules.tuning.pressure, ...change } });
const tireless = pressing({ prowlerStride: [99, 99, 99, 99] });

/** Passes turns in place, by shooting at the northern edge. */
function wait(game, turns) {
  return Array.from({ length: turns }).flatMap(() => {
    game.run.actor.gainAmmo(1);
    return fire(game, 'n');
  });
}

describe('prowlers', () => {
  test('chase the hero, round walls and water', () => {
    const game = start('@#P .~. ... ##C', { rules: tireless });
    const path = [1, 2, 3, 4, 5, 6].map(() => wait(game, 1) && cellsOf(game, 'prowler')[0]);
    expect(path).toEqual([5, 8, 7, 6, 3, 0]);
  });

  test('chase the hero across a wrapping edge', () => {
    const game = start('@.C....P.', { wrap: true, rules: tireless });
    expect(only('collided', wait(game, 2))).toHaveLength(1);
  });

  test.each(['@.......PC', '@#P.C', '@~P.C', '@DP.C', '@gP.C'])('stay put with no scent of the hero: %s', (drawing) => {
    const game = start(drawing, { run: { keys: 1 } });
    wait(game, 4);
    expect(cellsOf(game, 'prowler')).toEqual([drawing.indexOf('P')]);
  });

  test('a collision costs exactly one health and the streak', () => {
    const game = start('@.PC');
    game.run.stats.streak = 3;
    expect(walk(game, 'e')).toContainEqual({ kind: 'collided', what: 'prowler', cell: 1 });
    expect(flat(game)).toMatchObject({ health: 49, stats: { streak: 0, collisions: 1 } });
  });

  test('three turns of contact cost one health', () => {
    const game = start('@PC');
    for (let turn = 0; turn < 3; turn++) {
      wait(game, 1);
      expect(cellsOf(game, 'prowler')).toEqual([0]);
    }
    expect(game.run.hero.health).toBe(49);
  });

  test('a new contact costs again', () => {
    const game = start('..@PC', { rules: tireless });
    wait(game, 1);
    walk(game, 'w');
    wait(game, 1);
    expect(game.run.hero.health).toBe(48);
  });

  test.each([
    ['', '@P.C', 'e', 1, 0],
    [', also across a wrapping edge', '@.C.P', 'w', 4, 0],
  ])('two things that swap cells in one turn collide%s', (_, drawing, way, hero, prowler) => {
    const game = start(drawing, { wrap: true });
    walk(game, way);
    expect(flat(game)).toMatchObject({ cell: hero, health: 49, movers: [{ cell: prowler }] });
  });

  test('one that steps into the cell that the hero leaves does not collide', () => {
    const game = start('C.@P');
    walk(game, 'w');
    expect(flat(game)).toMatchObject({ health: 50, movers: [{ cell: 2 }] });
  });

  test('a portal can put the hero on top of one', () => {
    const game = start('@O#OPC');
    game.run.floor.movers[0].cell = 3;
    expect(only('collided', walk(game, 'e'))).toEqual([{ kind: 'collided', what: 'prowler', cell: 3 }]);
  });

  test('a collision can kill, before the hero has entered the castle', () => {
    const game = start('@CP', { run: { health: 0 } });
    walk(game, 'e');
    expect(game.run.phase).toEqual({ kind: 'fallen', to: 'collision' });
  });
});

describe('spitters', () => {
  test('show their aim, and their spit passes through each cell, costs one health and is gone', () => {
    const game = start('@.~SC');
    expect(new PlayerView(game).movers).toEqual([{ kind: 'spitter', cell: 3, next: { cell: 2, direction: 'west' } }]);
    const flight = [1, 2, 3].map(() => wait(game, 1) && cellsOf(game, 'spit'));
    expect(flight).toEqual([[2], [1], []]);
    expect(flat(game)).toMatchObject({ health: 49, stats: { collisions: 1 }, movers: [{ cell: 3 }] });
  });

  test('a spit that swaps cells with the hero hits', () => {
    const game = start('@..SC');
    expect(only('collided', walk(game, 'ee'))).toEqual([{ kind: 'collided', what: 'spit', cell: 2 }]);
  });

  test('a spit can be dodged, and stops at a wall', () => {
    const game = start('.#@.S ....C');
    walk(game, 's');
    const flight = [1, 2].map(() => wait(game, 1) && cellsOf(game, 'spit'));
    expect(flight.at(-1)).toEqual([]);
    expect(game.run.hero.health).toBe(50);
  });

  test('a spit wraps, and falls at the end of its range', () => {
    const game = start('.@....#S .......C', { wrap: true });
    walk(game, 's');
    expect(cellsOf(game, 'spit')).toEqual([0]);
    const flight = [...'eeewew'].map((way) => walk(game, way) && cellsOf(game, 'spit'));
    expect(flight).toEqual([[1], [2], [3], [4], [5], []]);
  });

  test.each(['@.#SC', '@.DSC', '@......SC', '@.C .S.'])(
    'nothing is spat through a wall, or from afar: %s',
    (drawing) => {
      const game = start(drawing);
      wait(game, 8);
      expect(flat(game)).toMatchObject({ health: 50, movers: [{ kind: 'spitter' }] });
    },
  );

  test('have to reload', () => {
    expect(only('collided', wait(start('@SC'), 10))).toHaveLength(2);
  });
});

describe('pressure', () => {
  test('rises as a level goes on, and says so, up to its limit', () => {
    const game = start('@C#P', { rules: pressing({ beatsPerStep: 2 }) });
    expect(pressureOf(game.run.floor)).toBe(0);
    expect(only('pressed', wait(game, 10)).map(({ pressure }) => pressure)).toEqual([1, 2, 3]);
  });

  test('rises as enemies thin out', () => {
    expect(fire(start('@..PC#P'), 'e')).toContainEqual({ kind: 'pressed', pressure: 1 });
  });

  test('stays away from a map without enemies', () => {
    expect(pressureOf(start('@.iC', { run: { beat: 1000 } }).run.floor)).toBe(0);
  });

  test('makes prowlers and spitters quicker', () => {
    const waited = (drawing, beat) => {
      const game = start(drawing, { run: { beat } });
      wait(game, 6);
      return game;
    };
    expect([0, 91].map((beat) => cellsOf(waited('@......PC', beat), 'prowler')[0])).toEqual([4, 1]);
    expect([0, 91].map((beat) => waited('@SC', beat).run.stats.collisions)).toEqual([2, 3]);
  });

  test('at its height brings back the prowlers that were shot, but no more, and not beside the hero', () => {
    const back = (drawing) => {
      const game = start(drawing, { run: { beat: 90, movers: [] } });
      wait(game, 30);
      return cellsOf(game, 'prowler');
    };
    expect(back('@C#P.')).toEqual([3]);
    expect(back('@#PC')).toEqual([]);
  });
});
