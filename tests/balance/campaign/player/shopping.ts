import { MAX_CHARGES, type Move, STARTING_CHARGES } from '../../../../src/engine/combat/move.ts';
import { improved, type Sheet } from '../../../../src/engine/entities/sheet.ts';
import type { Choice, Screen } from './screen.ts';
import { Tactics } from './tactics.ts';

/** What the player has been through, which tells them what to buy. */
export interface Lessons {
  moves: readonly Move[];
  /** The monster with the most health that they have met. */
  toughest?: Sheet;
  /** Health lost for want of stamina, on this level and the one before. */
  exhaustion: number;
  hasFallenHere: boolean;
}

/** A level's fights, counted as so many against the toughest monster so far. */
const FIGHTS_A_LEVEL = 3;
/** In health over a level. Gear that saves less is not worth gold that could go on potions. */
const WORTH_BUYING = 3;

/** The health that a level is expected to cost in that gear. */
function costIn({ hero, handbook }: Screen, lessons: Lessons, worn: string[]): number {
  const gear = worn.map((id) => handbook.items[id].effects);
  const charges = Math.min(MAX_CHARGES, STARTING_CHARGES + gear.filter((each) => each.charges > 0).length);
  const tactics = Tactics.of(improved(hero.bareSheet, gear), lessons.toughest, lessons.moves, handbook.fury);
  const walking = gear.some((each) => each.freeStepEvery) ? 0 : lessons.exhaustion;
  return FIGHTS_A_LEVEL * tactics.expectedCost(charges) + walking;
}

/** The piece that would help most, in the place of the one worn longest if there is no room. */
function bestGear(screen: Screen, lessons: Lessons, budget: number): string | undefined {
  const { pack, handbook } = screen;
  if (!lessons.toughest) return undefined;
  const now = costIn(screen, lessons, pack.worn);
  const offers = Object.entries(handbook.items)
    .filter(([id, item]) => item.kind === 'gear' && !pack.gear.includes(id) && item.price <= budget)
    .map(([id]) => ({ id, saving: now - costIn(screen, lessons, [...pack.worn, id].slice(-handbook.pack.worn)) }));
  return offers.filter(({ saving }) => saving >= WORTH_BUYING).toSorted((a, b) => b.saving - a.saving)[0]?.id;
}

export function potionFor({ handbook }: Screen, effect: 'health' | 'stamina' | 'sureTells'): string | undefined {
  return Object.entries(handbook.items).find(([, item]) => item.kind === 'potion' && item.effects[effect])?.[0];
}

/** One draught as a rule, and a full pack on the last level or after a fall. */
function missingPotion(screen: Screen, lessons: Lessons): string | undefined {
  const { pack, handbook, level, hero } = screen;
  if (pack.potions.length >= handbook.pack.potions) return undefined;
  const [healing, tea, owl] = (['health', 'stamina', 'sureTells'] as const).map((effect) => potionFor(screen, effect));
  const isInEarnest = level.isLast || lessons.hasFallenHere;
  const isWeary = lessons.exhaustion > handbook.items[tea].price / 2;
  const wanted = [isInEarnest && !hero.insight && owl, healing, isWeary && tea, isInEarnest && healing].filter(Boolean);
  const count = (ids: string[], id: string) => ids.filter((each) => each === id).length;
  return wanted.find(
    (id, index) =>
      count(pack.potions, id) < count(wanted.slice(0, index + 1), id) && handbook.items[id].price <= pack.purse,
  );
}

/** Potions first. Then the best gear, which they save up for unless this is the last level. */
export function nextPurchase(screen: Screen, lessons: Lessons): Choice | undefined {
  const { pack, handbook, level } = screen;
  const item = missingPotion(screen, lessons) ?? bestGear(screen, lessons, level.isLast ? pack.purse : Infinity);
  return item && handbook.items[item].price <= pack.purse ? { kind: 'buy', item } : undefined;
}
