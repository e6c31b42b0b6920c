import { describe, expect, test } from 'vitest';
import { PlayerView } from '../../../src/engine/run/view.ts';
import { fight, flat, kinds, only, play, refusalOf, start, step, walk } from '../run/drawing.ts';

test.each([...'.C*?kD^$xMam'])('`visited` starts false on %s, and is true once the hero has been there', (mark) => {
  const game = start(`@${mark}*`, { run: { keys: 1 } });
  expect(game.locationAt(1).visited).toBe(false);
  walk(game, 'e');
  expect(game.locationAt(1).visited).toBe(true);
  expect(game.locationAt(2).visited).toBe(false);
});

test('nothing happens on a plain cell or the start', () => {
  expect(kinds(walk(start('@.C'), 'ew'))).toEqual(['stepped', 'stepped']);
});

test.each([
  ['i', 'wisp'],
  ['P', 'prowler'],
  ['S', 'spitter'],
])('%s is a plain cell where a %s starts', (mark, kind) => {
  const game = start(`@.${mark}C`);
  expect(game.run.floor.movers).toMatchObject([{ kind, cell: 2 }]);
  expect(new PlayerView(game).cell(2).word).toBe('o');
});

test('a castle says what is left and can be crossed, and wins once the tasks are done', () => {
  const game = start('@C**');
  expect(walk(game, 'e')).toContainEqual({ kind: 'barred', tasksLeft: 2 });
  walk(game, 'eew');
  expect(game.outcome).toBeUndefined();
  walk(game, 'w');
  expect(game.outcome).toBe('won');
});

test('a crystal is taken, and then gone', () => {
  const game = start('@**C');
  expect(walk(game, 'e')).toContainEqual({ kind: 'cleared', cell: 1, word: 'crystal' });
  expect(kinds(walk(game, 'we'))).toEqual(['stepped', 'stepped']);
  expect(game.run.floor.tasksLeft.crystal).toBe(1);
});

test('a monster is there until it is beaten', () => {
  const game = start('@mC');
  expect(walk(game, 'e')).toContainEqual({ kind: 'met', monster: 'moth' });
  play(game, { kind: 'flee' });
  expect(walk(game, 'e')).toContainEqual({ kind: 'met', monster: 'moth' });
  fight(game, 'attack');
  expect(kinds(walk(game, 'we'))).toEqual(['stepped', 'stepped']);
  expect(game.run.floor.openTasks).toBe(0);
});

test.each([
  ['#', 'wall', false],
  ['~', 'water', true],
  ['D', 'locked', false],
])('%s cannot be entered (%s), and lets sight through: %s', (mark, refusal, isSeenPast) => {
  const game = start(`@${mark}C`);
  expect(refusalOf(game, step('e'))).toBe(refusal);
  expect(game.run.floor.seen.has(1)).toBe(true);
  expect(game.run.floor.seen.has(2)).toBe(isSeenPast);
});

test('a key is taken once, and a door uses it up and stays open', () => {
  const game = start('@kDDC');
  walk(game, 'ewe');
  expect(game.run.keys).toBe(1);
  walk(game, 'ewe');
  expect(game.run).toMatchObject({ keys: 0, cell: 2 });
  expect(refusalOf(game, step('e'))).toBe('locked');
});

describe('a portal', () => {
  test('leads to its partner, in reading order', () => {
    const game = start(`
      @O#O.
      #####
      .O#OC
    `);
    expect(kinds(walk(game, 'e'))).toEqual(['stepped', 'teleported']);
    expect(game.run.cell).toBe(3);
    expect([1, 3, 11, 13].map((cell) => game.run.world.partnerOf(cell))).toEqual([3, 1, 13, 11]);
  });

  test('does the same on every visit, from either end, for the price of a step', () => {
    const game = start('@O#O.C');
    walk(game, 'eew');
    expect(game.run.cell).toBe(1);
    walk(game, 'we');
    expect(game.run).toMatchObject({ cell: 3, hero: { stamina: 75 } });
  });
});

test('a camp restores stamina and health, and later stamina only', () => {
  const game = start('@^xC', { run: { health: 1, stamina: 10 } });
  walk(game, 'e');
  expect(flat(game)).toMatchObject({ health: 50, stamina: 100 });
  expect(walk(game, 'ew')).toContainEqual({ kind: 'rested', first: false });
  expect(flat(game)).toMatchObject({ health: 44, stamina: 100 });
});

describe('a chest', () => {
  test('has fixed contents, and is then empty', () => {
    const game = start('@$C', { run: { health: 20, stamina: 50 } });
    walk(game, 'e');
    expect(flat(game)).toMatchObject({ health: 30, stamina: 65, pack: { potions: ['healing'] } });
    expect(kinds(walk(game, 'we'))).toEqual(['stepped', 'stepped']);
  });

  test('does not overfill the pack', () => {
    const game = start('@$C', { pack: { potions: ['tonic', 'tonic', 'tonic'] } });
    expect(only('found', walk(game, 'e'))).toEqual([]);
    expect(game.run.actor.pack.potions).toHaveLength(3);
  });
});

describe('ammunition', () => {
  test('is taken, and then gone', () => {
    const game = start('@aC', { run: { ammo: 1 } });
    walk(game, 'ewe');
    expect(game.run.actor.ammo).toBe(4);
  });

  test('fills the quiver and no more, and is left lying by a hero with a full one', () => {
    const game = start('@aaC', { run: { ammo: 5 } });
    walk(game, 'ee');
    expect(game.run.actor.ammo).toBe(6);
    expect([1, 2].map((cell) => game.locationAt(cell).cleared)).toEqual([true, false]);
  });
});

describe('a trap', () => {
  test('hurts, and is then sprung', () => {
    const game = start('@xC');
    expect(walk(game, 'e')).toContainEqual({ kind: 'hurt', by: 'trap', health: 6 });
    walk(game, 'we');
    expect(game.run.hero.health).toBe(44);
  });

  test('looks like open ground until the hero has stood beside it', () => {
    const game = start('@.xC');
    expect(new PlayerView(game).cell(2).word).toBe('o');
    walk(game, 'ew');
    expect(new PlayerView(game).cell(2).word).toBe('trap');
  });
});

test('a merchant greets the hero on every visit', () => {
  expect(only('greeted', walk(start('@MC'), 'ewe'))).toHaveLength(2);
});
