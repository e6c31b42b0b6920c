import { expect, test } from 'vitest';
import { loneMap } from '../../../src/engine/run/adventure.ts';
import { mapSettingsSchema } from '../../../src/engine/run/blueprint.ts';
import { Game } from '../../../src/engine/run/game.ts';
import { PlayerView } from '../../../src/engine/run/view.ts';
import { World } from '../../../src/engine/run/world.ts';
import { flat, heroOf, kinds, only, play, refusalOf, step, walk } from '../run/drawing.ts';
import { rules } from '../run/fixed-rules.ts';

const things = {
  silverkey: { is: 'key', name: 'A silver key' },
  silverdoor: { is: 'door', needs: 'silverkey' },
  winch: { is: 'lever', name: 'A winch' },
  grate: { is: 'door', needs: 'winch' },
  notice: { is: 'sign', text: 'Knock.' },
  hoard: { is: 'chest', holds: ['tonic', 'silverkey'] },
};

function start(row, settings = {}) {
  const blueprint = { ...mapSettingsSchema.parse({ things, ...settings }), cells: [row.split(' ')] };
  return Game.begin(loneMap(new World(blueprint, rules)), [heroOf()], 'seed');
}

test('a named key opens only the doors that need it, and a plain key never opens those', () => {
  const game = start('door silverkey start key silverdoor silverdoor castle');
  walk(game, 'w');
  expect(refusalOf(game, step('w'))).toBe('locked');
  walk(game, 'eeeee');
  expect(flat(game)).toMatchObject({ keys: 1, items: ['silverkey'], phase: { kind: 'won' } });

  const other = start('start key silverdoor castle');
  walk(other, 'e');
  expect(refusalOf(other, step('e'))).toBe('locked');
  expect(new PlayerView(other).cell(2).needs).toMatchObject({ name: 'A silver key' });
});

test('a lever opens the doors that need it', () => {
  const game = start('winch start grate castle');
  expect(refusalOf(game, step('e'))).toBe('locked');
  walk(game, 'weee');
  expect(game.outcome).toBe('won');
});

test('a sign is read on every visit, and a chest holds what the map says', () => {
  const game = start('start notice hoard castle');
  expect(only('read', walk(game, 'eew'))).toHaveLength(2);
  expect(flat(game)).toMatchObject({ items: ['silverkey'], pack: { potions: ['tonic'] } });
});

test('a secret passes for a wall, is hinted at from beside it, and is found by a search', () => {
  const game = start('start o secret castle');
  const view = new PlayerView(game);
  expect([view.cell(2).word, view.cell(3), view.feelsDraught]).toEqual(['wall', undefined, false]);
  expect(play(game, { kind: 'search' })).toEqual([{ kind: 'searched', found: 0 }]);
  walk(game, 'e');
  expect([refusalOf(game, step('e')), view.feelsDraught]).toEqual(['wall', true]);
  expect(kinds(play(game, { kind: 'search' }))).toEqual(['searched', 'cleared']);
  walk(game, 'ee');
  expect(flat(game)).toMatchObject({ stamina: 100 - 15 - 4, phase: { kind: 'won' } });
});

test('the smallest place wins, and each is told of once', () => {
  const game = start('start o o castle', { places: { 'A1:D1': { name: 'Hall' }, B1: { name: 'Niche' } } });
  const view = new PlayerView(game);
  expect([kinds(game.run.events), view.placeAt(0).name, view.placeAt(1)]).toEqual([
    ['began', 'entered'],
    'Hall',
    undefined,
  ]);
  expect(only('entered', walk(game, 'eew'))).toEqual([{ kind: 'entered', cell: 1 }]);
});

test("a map's own monster keeps a word that the game now has too", () => {
  const lever = { strength: 3, intelligence: 3, armour: 3, health: 5, habits: 'A' };
  expect(kinds(walk(start('start lever', { things: undefined, monsters: { lever } }), 'e'))).toContain('met');
});
