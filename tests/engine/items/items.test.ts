import { describe, expect, test } from 'vitest';
import { PlayerView } from '../../../src/engine/run/view.ts';
import { fight, fire, flat, play, refusalOf, start, walk } from '../run/drawing.ts';

const [buy, drink, wear] = ['buy', 'drink', 'wear'].map((kind) => (item) => ({ kind, item }));
const wearing = (...gear) => ({ pack: { gear, worn: gear } });

function shopping(pack) {
  const game = start('@MC', { pack });
  walk(game, 'e');
  return game;
}

describe('the merchant', () => {
  test('sells at fixed prices, on every visit, from the purse that the map lends', () => {
    const game = shopping();
    expect(play(game, buy('healing'))).toEqual([{ kind: 'bought', item: 'healing', price: 15 }]);
    walk(game, 'we');
    play(game, buy('healing'));
    expect(game.run.actor.pack).toMatchObject({ purse: 30, potions: ['healing', 'healing'] });
  });

  test('takes the last coin, but gives no credit', () => {
    expect(refusalOf(shopping({ purse: 15 }), buy('healing'))).toBeUndefined();
    expect(refusalOf(shopping({ purse: 14 }), buy('healing'))).toBe('too-dear');
  });

  test.each([
    ['pack-full', { potions: ['tonic', 'tonic', 'tonic'] }, 'healing'],
    ['owned', { gear: ['lantern'] }, 'lantern'],
    ['no-item', {}, 'moon'],
    ['no-item', {}, 'constructor'],
  ])('refuses with %s', (refusal, pack, item) => {
    expect(refusalOf(shopping(pack), buy(item))).toBe(refusal);
  });

  test('sells only to a hero who stands there', () => {
    expect(refusalOf(start('@MC'), buy('healing'))).toBe('no-merchant');
  });
});

describe('the pack', () => {
  test('new gear is worn while there is a place, and then takes that of the piece worn longest', () => {
    const game = shopping({ purse: 500 });
    play(game, buy('gauntlets'), buy('mail'), buy('circlet'));
    expect(game.run.hero.sheet).toMatchObject({ strength: 16, armour: 15, intelligence: 7 });
    play(game, wear('circlet'));
    expect(game.run.actor.pack.worn).toEqual(['mail', 'circlet']);
    expect(game.run.hero.sheet).toMatchObject({ strength: 14, armour: 15, intelligence: 9 });
    expect(flat(game)).toMatchObject({ cell: 1, stamina: 95, sheet: { armour: 13 } });
  });

  test.each([wear('mail'), wear('bow'), wear('tonic'), drink('bow'), drink('healing')])('refuses %j', (action) => {
    const game = start('@C', { pack: { potions: ['tonic'], gear: ['bow'], worn: ['bow'] }, run: { health: 1 } });
    expect(refusalOf(game, action)).toBe('no-item');
  });

  test('using it gives the movers no turn', () => {
    const game = start('@.PC', { pack: { potions: ['healing'], gear: ['bow'] }, run: { health: 1 } });
    const { movers } = flat(game);
    play(game, drink('healing'), wear('bow'));
    expect(flat(game)).toMatchObject({ movers, beat: 0, turn: 2 });
  });
});

describe('potions', () => {
  test('restore up to the maximum, one bottle at a time', () => {
    const game = start('@C', { pack: { potions: ['healing', 'tonic', 'healing'] }, run: { health: 15, stamina: 10 } });
    play(game, drink('healing'), drink('tonic'));
    expect(flat(game)).toMatchObject({ health: 35, stamina: 70, pack: { potions: ['healing'] } });
    play(game, drink('healing'));
    expect(game.run.hero.health).toBe(50);
  });

  test.each(['healing', 'tonic', 'insight'])('%s is not drunk for nothing', (item) => {
    expect(refusalOf(start('@gC', { pack: { potions: [item] } }), drink(item))).toBe('no-need');
  });

  test('insight makes the first tells of the next fight sure, and no others', () => {
    const game = start('@wC', { level: 2, pack: { potions: ['insight', 'insight'] } });
    play(game, drink('insight'));
    expect(refusalOf(game, drink('insight'))).toBe('no-need');
    walk(game, 'e');
    fight(game, 'guard');
    expect(new PlayerView(game).fight.tell).toEqual([game.run.phase.intent]);
    fight(game, 'guard');
    expect(new PlayerView(game).fight.tell).toHaveLength(2);
    play(game, { kind: 'flee' });
    walk(game, 'e');
    expect(new PlayerView(game).fight.tell).toHaveLength(2);
  });
});

describe('gear', () => {
  test('a lantern lengthens sight and shows traps, but only while it is worn', () => {
    expect(new PlayerView(start('@...xC', wearing('lantern'))).cell(4).word).toBe('trap');
    expect(new PlayerView(start('@...xC', { pack: { gear: ['lantern'] } })).cell(4)).toBeUndefined();
  });

  test('boots make every second step free, of health too', () => {
    const game = start('@......C', { ...wearing('boots'), run: { stamina: 10 } });
    walk(game, 'eeeeee');
    expect(flat(game)).toMatchObject({ stamina: 0, health: 48 });
  });

  test('a bow gives back each shot that hits', () => {
    const game = start('@..PC', wearing('bow'));
    expect([...'ee'].map((way) => fire(game, way) && game.run.actor.ammo)).toEqual([3, 2]);
  });

  test('a charm adds a charge to each fight', () => {
    const game = start('@gC', wearing('charm'));
    walk(game, 'e');
    expect(new PlayerView(game).fight.charges).toBe(2);
  });

  test("takes no statistic past 18, and no Wizard's armour past 10", () => {
    const sheet = { class: 'wizard', strength: 9, intelligence: 17, armour: 9, maxHealth: 50 };
    const game = start('@C', { ...wearing('circlet', 'mail'), run: { sheet } });
    expect(game.run.hero.sheet).toMatchObject({ intelligence: 18, armour: 10 });
  });
});
