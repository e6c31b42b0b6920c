import { expect, test } from 'vitest';
import { createBestiary } from '../../../src/engine/entities/bestiary.ts';
import { Character } from '../../../src/engine/entities/character.ts';
import { Damage } from '../../../src/engine/entities/damage.ts';
import { GameEntityFactory, GameEntitySurrogate } from '../../../src/engine/entities/factory.ts';
import { GameEntity } from '../../../src/engine/entities/game-entity.ts';
import { Wizard } from '../../../src/engine/entities/heroes.ts';
import { monsterSchema } from '../../../src/engine/entities/monster.ts';
import { CLASSES, hero } from './sheets.ts';

const IMP = { strength: 6, intelligence: 12, armour: 4, health: 9, habits: 'AP' };

const stateOf = (entity) => ({ ...entity.info(), at: entity.position, health: entity.health, sheet: entity.sheet });

function wearOut(entity) {
  entity.setName('Changed');
  entity.moveTo(8, 9);
  entity.takeDamage(Damage.spell(10));
}

class Cart extends GameEntity {
  type = 'cart';

  get stepCost() {
    return 25;
  }

  clone() {
    return new Cart(this.name, this.position, this.stamina);
  }
}

test.each(CLASSES)('the clone of a %s is equal to it, and shares nothing mutable', (heroClass) => {
  const position = { x: 1, y: 2 };
  const original = hero(heroClass, {}, { health: 30, stamina: 40, position });
  const before = structuredClone(stateOf(original));
  const clone = original.clone();
  expect(clone.constructor).toBe(original.constructor);
  expect(stateOf(clone)).toEqual(before);

  wearOut(clone);
  position.x = 7;
  expect(() => Object.assign(original.clone().position, { x: 7 })).toThrow(TypeError);
  expect(stateOf(original)).toEqual(before);
});

test('a surrogate keeps its prototype from the one who gave it and from its clones', () => {
  const prototype = hero('wizard');
  const surrogate = new GameEntitySurrogate(prototype);
  wearOut(prototype);
  wearOut(surrogate.spawn());
  expect(stateOf(surrogate.spawn())).toEqual(stateOf(hero('wizard')));
});

test('a factory makes any subclass by name, and the subclass sets the cost of moving', () => {
  const factory = new GameEntityFactory();
  factory.register('cart', new Cart('Old cart'));
  const cart = factory.create('cart');
  cart.moveTo(3, 4);
  expect(cart.info()).toEqual({ type: 'cart', name: 'Old cart', stamina: 75 });
  expect(factory.create('cart').stamina).toBe(100);
});

test.each(['unicorn', 'constructor'])('a factory names the unknown type %s', (type) => {
  expect(() => createBestiary([]).create(type)).toThrow(`"${type}"`);
});

test.each(CLASSES)('the bestiary knows the %s', (heroClass) => {
  expect(createBestiary([]).create(heroClass).sheet).toEqual(hero(heroClass).sheet);
});

test.each([
  [false, Character, Damage.physical(14)],
  [true, Wizard, Damage.spell(16)],
])("a new monster is data, and has its class's Power (spells: %s)", (spells, Kind, power) => {
  const imp = createBestiary([['imp', monsterSchema.parse({ ...IMP, name: 'Imp', spells })]]).create('imp');
  expect(imp.constructor).toBe(Kind);
  expect([imp.info(), imp.health, imp.power()]).toEqual([{ type: 'imp', name: 'Imp', stamina: 100 }, 9, power]);
});

test.each([{ strength: 19 }, { armour: 11, spells: true }, { health: 0 }, { habits: 'GG' }, { habits: 'AX' }])(
  'a monster with %j is refused',
  (wrong) => {
    const { error } = monsterSchema.safeParse({ ...IMP, ...wrong });
    expect(error?.issues[0].path).toEqual([Object.keys(wrong)[0]]);
  },
);
