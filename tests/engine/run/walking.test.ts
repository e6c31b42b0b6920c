import { describe, expect, test } from 'vitest';
import { loneMap } from '../../../src/engine/run/adventure.ts';
import { Game } from '../../../src/engine/run/game.ts';
import { cellName } from '../../../src/engine/run/geometry.ts';
import { PlayerView } from '../../../src/engine/run/view.ts';
import { fight, flat, heroOf, only, refusalOf, start, step, walk } from './drawing.ts';
import { legalActions } from './random-play.ts';

describe('winning', () => {
  test('with no castle, the last task wins', () => {
    const game = start('@*m');
    walk(game, 'ee');
    expect(game.outcome).toBeUndefined();
    fight(game, 'attack');
    expect(game.outcome).toBe('won');
  });

  test('a map may ask for only some kinds of task', () => {
    const game = start('m?@*C', { goal: ['crystal'] });
    walk(game, 'ee');
    expect(game.outcome).toBe('won');
  });

  test('with no start, the hero begins on the first plain cell in reading order', () => {
    expect(start('#*C ~..').run.cell).toBe(4);
    expect(start('..C ~.@').run.cell).toBe(5);
  });
});

describe('stamina', () => {
  test.each([
    ['warrior', 95],
    ['wizard', 95],
    ['queen', 90],
  ])('a step leaves a %s with %i', (heroClass, stamina) => {
    const game = start('@.C', { heroClass });
    walk(game, 'e');
    expect(game.run.hero.stamina).toBe(stamina);
  });

  test('cleared tasks give some back, and a beaten foe gives a Queen more', () => {
    const gains = (heroClass) => {
      const game = start('@*mC', { heroClass, run: { stamina: 10 } });
      return only('refreshed', [...walk(game, 'ee'), ...fight(game, 'attack')]).map(({ stamina }) => stamina);
    };
    expect(gains('warrior')).toEqual([30, 20]);
    expect(gains('queen')).toEqual([30, 50]);
  });

  test('with too little left a step costs health instead', () => {
    const game = start('@..C', { run: { stamina: 9 } });
    walk(game, 'ee');
    expect(flat(game)).toMatchObject({ cell: 2, stamina: 4, health: 48 });
  });

  test('a hero at 0 health lives, and dies of exhaustion a step later, even on the castle', () => {
    const game = start('@.C', { run: { stamina: 0, health: 2 } });
    walk(game, 'e');
    expect(game.outcome).toBeUndefined();
    walk(game, 'e');
    expect(game.run.phase).toEqual({ kind: 'fallen', to: 'exhaustion' });
  });

  test.each([
    [step('n'), 'edge'],
    [step('e'), 'wall'],
    [step('w'), 'water'],
    [step('s'), 'locked'],
    [{ kind: 'fight', move: 'attack' }, 'no-fight'],
    [{ kind: 'flee' }, 'no-fight'],
    [{ kind: 'answer', text: 'Echo' }, 'no-riddle'],
    [{ kind: 'travel', to: 5 }, 'no-route'],
  ])('a refused action costs nothing, and nothing moves: %j', (action, refusal) => {
    expect(refusalOf(start('~@# iDC P.S'), action)).toBe(refusal);
  });
});

describe('edges', () => {
  const corners = [
    ['n', '@.. ... ..C', 6],
    ['w', '@.. ... ..C', 2],
    ['s', 'C.. ... ..@', 2],
    ['e', 'C.. ... ..@', 6],
  ];

  test.each(corners)('stop a step %s', (way, drawing) => {
    expect(refusalOf(start(drawing), step(way))).toBe('edge');
  });

  test.each(corners)('on a map that wraps, a step %s comes back on the other side', (way, drawing, cell) => {
    const game = start(drawing, { wrap: true });
    expect(walk(game, way)).toMatchObject([{ kind: 'stepped', wrapped: true }]);
    expect(game.run.cell).toBe(cell);
  });

  test('a wall on the other side is still a wall', () => {
    expect(refusalOf(start('@C#', { wrap: true }), step('w'))).toBe('wall');
  });
});

test('death ends the attempt, never the hero', () => {
  const game = start('@*xC', { run: { health: 5 } });
  walk(game, 'ee');
  expect(game.outcome).toBe('fallen');
  expect(refusalOf(game, step('e'))).toBe('ended');
  expect(legalActions(game)).toEqual([]);
  const again = Game.begin(loneMap(game.run.world), [heroOf()], 'again');
  expect(flat(again)).toMatchObject({ ...heroOf(), cell: 0, health: 50, cleared: [], tasksLeft: { crystal: 1 } });
});

describe('fog', () => {
  test.each([
    ['warrior', 3],
    ['queen', 4],
  ])('a %s sees %i cells', (heroClass, sight) => {
    const view = new PlayerView(start('@......C', { heroClass }));
    expect(view.cell(sight)).toMatchObject({ word: 'o', inSight: true });
    expect(view.cell(sight + 1)).toBeUndefined();
  });

  test('what has been seen is remembered', () => {
    const game = start('*@.....C');
    walk(game, 'eeee');
    expect(new PlayerView(game).cell(0)).toMatchObject({ word: 'crystal', inSight: false, isGoal: true });
  });

  test('sight goes round a wrapping edge, and through a door once it is open', () => {
    expect(new PlayerView(start('@#....C', { wrap: true })).cell(6)).toMatchObject({ word: 'castle' });
    const game = start('@kD.C');
    walk(game, 'eew');
    expect(new PlayerView(game).cell(3).inSight).toBe(true);
  });

  test('of a goal under fog, only the bearing is told', () => {
    const game = start('@....*C');
    expect(new PlayerView(game).lead).toEqual({ task: 'crystal', bearing: { x: 1, y: 0 } });
    walk(game, 'ee');
    expect(new PlayerView(game).lead).toMatchObject({ cell: { cell: 5 }, offset: { x: 3, y: 0 } });
  });

  test('enemies out of sight are not shown', () => {
    expect(new PlayerView(start('P#@.S....P')).movers).toMatchObject([{ kind: 'spitter' }]);
  });
});

test('cells are named as in a spreadsheet', () => {
  expect([cellName({ x: 1, y: 2 }), cellName({ x: 26, y: 0 })]).toEqual(['B3', 'AA1']);
});
