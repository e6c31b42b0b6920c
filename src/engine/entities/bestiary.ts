import { Character } from './character.ts';
import type { GameEntityFactory } from './factory.ts';
import { createHeroFactory, Wizard } from './heroes.ts';
import type { Monster } from './monster.ts';

/** A factory of the three classes, on their standard sheets, and of the given monsters. */
export function createBestiary(monsters: Iterable<[word: string, monster: Monster]>): GameEntityFactory<Character> {
  const factory = createHeroFactory();
  for (const [word, { name = word, strength, intelligence, armour, health, spells }] of monsters) {
    const Kind = spells ? Wizard : Character;
    factory.register(word, new Kind({ type: word, name, strength, intelligence, armour, maxHealth: health }));
  }
  return factory;
}
