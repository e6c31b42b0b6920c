import type { Boss, RaidRules } from '../../../content/raids.ts';
import { MOVES, type Move } from '../../../engine/combat/move.ts';
import type { Character } from '../../../engine/entities/character.ts';
import { embody } from '../../../engine/entities/heroes.ts';
import { Random } from '../../../engine/random.ts';
import type { Raid, Tell } from './state.ts';

/** Throws if the data has no such boss. */
export function bossOf({ bosses }: RaidRules, name: string): Boss {
  const boss = bosses[name];
  if (!boss) throw new RangeError(`There is no boss named ${name}`);
  return boss;
}

/** The boss as a fighter in the table of damage. The raid keeps its health. */
export function embodyBoss({ strength, intelligence, armour, spells, health }: Boss): Character {
  const sheet = { class: spells ? 'wizard' : 'warrior', strength, intelligence, armour, maxHealth: health } as const;
  return embody({ name: 'boss', sheet });
}

/** This round's tell. Habits are dealt like cards, so that no raid is all of one move. */
export function tellOf(rules: RaidRules, { boss, seed, round }: Raid): Tell {
  const { habits, bluffs } = bossOf(rules, boss);
  const letter = new Random(seed, 'habits').shuffle([...habits.toLowerCase()])[(round - 1) % habits.length];
  const likely = MOVES.find((move) => move[0] === letter) ?? 'attack';
  return { likely, bluff: bluffs[likely] };
}

/** What the boss plays this round. No choice of the party's bears on it. */
export function intentOf(rules: RaidRules, raid: Raid): Move {
  const { likely, bluff } = tellOf(rules, raid);
  return new Random(raid.seed, 'bluff', raid.round).roll(bossOf(rules, raid.boss).bluffOneIn) === 1 ? bluff : likely;
}

/** Fits the boss to the raiders who are present. It keeps its share of health, so no coming or going wounds it. */
export function scaled(rules: RaidRules, raid: Raid): Raid {
  const present = raid.raiders.filter(({ isAway }) => !isAway);
  if (present.length === 0) return raid;
  const weight = present.reduce((sum, raider) => sum + rules.weight[raider.class], 0);
  const toughness = rules.toughness[Math.min(present.length, rules.toughness.length) - 1] ?? 1;
  const maxHealth = Math.round(bossOf(rules, raid.boss).health * weight * toughness);
  return { ...raid, maxHealth, health: Math.ceil((raid.health * maxHealth) / raid.maxHealth) };
}
