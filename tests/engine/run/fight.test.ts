import { describe, expect, test } from 'vitest';
import { Game } from '../../../src/engine/run/game.ts';
import { PlayerView } from '../../../src/engine/run/view.ts';
import { fight, flat, only, play, refusalOf, shot, start, step, walk } from './drawing.ts';

const SEEDS = [...'abcdefghijklmnopqrst'];

function meet(mark, options = {}) {
  const game = start(`@${mark}C`, options);
  walk(game, 'e');
  return game;
}

/** A monster that can hardly hurt or be hurt. */
const dummy = (habits, rest) => ({ brute: { strength: 3, intelligence: 3, armour: 3, health: 500, habits, ...rest } });
const viewOf = (game) => new PlayerView(game).fight;
const foeMoves = (events) => only('fought', events).map(({ foe }) => foe.move);

test('in a fight there is no walking, shooting or drinking', () => {
  const game = meet('g', { pack: { potions: ['tonic'] } });
  for (const action of [step('w'), shot('e'), { kind: 'travel', to: 0 }, { kind: 'drink', item: 'tonic' }]) {
    expect(refusalOf(game, action)).toBe('fighting');
  }
});

test('Power spends a charge, and Guard adds one, up to two', () => {
  const game = meet('b', { monsters: dummy('A') });
  fight(game, 'power');
  expect(refusalOf(game, { kind: 'fight', move: 'power' })).toBe('no-charge');
  fight(game, 'guard', 'guard', 'guard');
  expect(viewOf(game).charges).toBe(2);
});

test.each([
  [undefined, ['power', 'attack', 'attack']],
  ['elite', ['power', 'power', 'attack']],
  ['boss', ['power', 'power', 'attack']],
])('a monster of rank %s has Power while its charges last', (rank, moves) => {
  expect(foeMoves(fight(meet('b', { monsters: dummy('P', { rank }) }), 'guard', 'guard', 'guard'))).toEqual(moves);
});

test('a hero who falls loses, even if the monster falls too', () => {
  const game = meet('m', { run: { health: 0 } });
  fight(game, 'attack');
  expect(flat(game)).toMatchObject({ phase: { kind: 'fallen', to: 'monster' }, tasksLeft: { monster: 1 } });
});

describe('tells', () => {
  test('are sure on a first-level map, where a monster keeps to its pattern', () => {
    const game = meet('b', { monsters: dummy('FAG') });
    for (const move of ['feint', 'attack', 'guard', 'feint']) {
      expect(viewOf(game).tell).toEqual([move]);
      expect(foeMoves(fight(game, 'guard'))).toEqual([move]);
    }
  });

  test('later fit two moves, never lie, and forecast the round exactly', () => {
    const places = new Set();
    for (const seed of SEEDS) {
      const game = meet('w', { level: 2, seed, heroClass: 'queen' });
      for (let view = viewOf(game); view; view = viewOf(game)) {
        const { move, outcomes } = view.forecasts.at(-view.round % view.forecasts.length);
        const [{ hero, foe }] = only('fought', fight(game, move));
        expect(view.tell).toHaveLength(2);
        expect(view.tell).toContain(foe.move);
        expect(outcomes[view.tell.indexOf(foe.move)]).toEqual({
          dealt: hero.dealt,
          healed: hero.healed,
          taken: foe.dealt,
        });
        places.add(view.tell.indexOf(foe.move));
      }
    }
    expect(places).toEqual(new Set([0, 1]));
  });

  test("the player's view is the same whichever of the two is meant", () => {
    const game = meet('w', { level: 2 });
    const run = game.save();
    const [first, second] = run.phase.tell.map((intent) =>
      viewOf(new Game(game.run.adventure, { ...run, phase: { ...run.phase, intent } })),
    );
    expect(JSON.stringify(first)).toBe(JSON.stringify(second));
  });
});

describe('fury', () => {
  const blows = (level) =>
    only('fought', fight(meet('b', { level, monsters: dummy('A') }), ...Array(7).fill('attack'))).map(
      ({ foe }) => foe.dealt,
    );

  test('makes long fights dangerous, but not on a first-level map', () => {
    expect(blows(2)).toEqual([1, 1, 1, 1, 3, 5, 7]);
    expect(blows(1)).toEqual([1, 1, 1, 1, 1, 1, 1]);
  });

  test('stops a monster from guarding', () => {
    const events = fight(meet('b', { level: 2, monsters: dummy('GGGGGGGA') }), ...Array(8).fill('guard'));
    expect(foeMoves(events).slice(0, 4)).toContain('guard');
    expect(foeMoves(events).slice(4)).toEqual(Array(4).fill('attack'));
  });
});

describe('fleeing', () => {
  test('steps back, at the cost that was shown', () => {
    const game = meet('g');
    expect(viewOf(game).fleeingCost).toBe(2);
    play(game, { kind: 'flee' });
    expect(flat(game)).toMatchObject({ cell: 0, health: 48, stamina: 90, phase: { kind: 'exploring' } });
  });

  test('never kills', () => {
    const game = meet('g', { run: { health: 1, stamina: 5 } });
    play(game, { kind: 'flee' });
    expect(flat(game)).toMatchObject({ health: 0, phase: { kind: 'exploring' } });
  });

  test('lets the monster recover', () => {
    const game = meet('g');
    fight(game, 'attack');
    play(game, { kind: 'flee' }, step('e'));
    expect(viewOf(game)).toMatchObject({ round: 1, foe: { health: 28 } });
  });

  test('takes back what Tribute healed, so a Queen cannot feed on one monster', () => {
    const game = meet('b', { heroClass: 'queen', monsters: dummy('A'), run: { health: 20 } });
    fight(game, 'power');
    expect(game.run.hero.health).toBeGreaterThan(20);
    play(game, { kind: 'flee' });
    expect(game.run.hero.health).toBe(19);
  });
});

test.each([
  [50, 1],
  [47, 4],
  [30, 7],
])("a Queen's forecast at %i health promises the %i that she then heals", (health, healed) => {
  const game = meet('b', { heroClass: 'queen', monsters: dummy('A'), run: { health } });
  const [forecast] = new PlayerView(game).fight.forecasts.find(({ move }) => move === 'power').outcomes;
  const [{ hero }] = fight(game, 'power');
  expect([forecast.healed, hero.healed, game.run.hero.health - health + forecast.taken]).toEqual([
    healed,
    healed,
    healed,
  ]);
});
