// Prints what each item is worth: a level, played by heroes who bring that item alone and buy nothing.
// Arguments: the number of heroes of each class, and the level if not the last.

import { rollSheet } from '../../../src/engine/entities/heroes.ts';
import { HERO_CLASSES, type HeroClass } from '../../../src/engine/entities/sheet.ts';
import { Random } from '../../../src/engine/random.ts';
import type { GameEvent } from '../../../src/engine/run/events.ts';
import { LEVELS, newcomer, rules } from './levels.ts';
import { type Attempt, playLevel } from './play.ts';
import { Player } from './player/player.ts';
import { mean } from './statistics.ts';

const HEROES = Number(process.argv[2] ?? 200);
const level = LEVELS.find(({ map }) => map === process.argv[3]) ?? LEVELS.at(-1);

function playWith(item: string | undefined, heroClass: HeroClass, number: number): Attempt {
  const { hero, career } = newcomer(rollSheet(heroClass, new Random(heroClass, number)));
  const [gear, potions] = ['gear', 'potion'].map((kind) => (rules.items[item]?.kind === kind ? [item] : []));
  const experience = rules.tuning.growth.experience[level.world.blueprint.level - 2] ?? 0;
  const campaignHero = { hero, career: { ...career, experience, gear, worn: gear }, gold: 0 };
  return playLevel(new Player('careful', { shops: false }), level, campaignHero, `${heroClass}-${number}`, potions);
}

function rowOf(item?: string): string[] {
  const byClass = HERO_CLASSES.map((heroClass) =>
    Array.from({ length: HEROES }, (_, number) => playWith(item, heroClass, number)),
  );
  const wins = byClass.flat().filter(({ isWon }) => isWon);
  const counted = (isOne: (event: GameEvent) => boolean) => mean(wins.map(({ events }) => events.filter(isOne).length));
  return [
    item ?? 'nothing',
    `${rules.items[item]?.price ?? 0}`,
    ...byClass.map((attempts) => `${Math.round(100 * mean(attempts.map(({ isWon }) => Number(isWon))))}%`),
    counted(({ kind }) => kind === 'stepped').toFixed(0),
    counted((event) => event.kind === 'hurt' && event.by === 'exhaustion').toFixed(1),
    counted(({ kind }) => kind === 'collided').toFixed(1),
    mean(wins.map(({ score }) => score)).toFixed(0),
  ];
}

const header = ['Item', 'Price', 'Warrior', 'Wizard', 'Queen', 'Steps', 'Exhausted steps', 'Collisions', 'Score'];
const print = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
print(header);
print(header.map(() => '---'));
for (const item of [undefined, ...Object.keys(rules.items)]) print(rowOf(item));
