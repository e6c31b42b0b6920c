import type { Refusal } from '../adventure/action.ts';
import type { Journey } from '../adventure/journey.ts';
import { MAX_STAMINA } from '../entities/game-entity.ts';
import type { Item } from './item.ts';

function itemNamed({ world }: Journey, id: string): Item | undefined {
  return Object.hasOwn(world.rules.items, id) ? world.rules.items[id] : undefined;
}

/** Why the hero could not take that item, whatever it cost. */
export function lackOfRoom(journey: Journey, id: string): Refusal | undefined {
  const { pack, tuning } = journey;
  if (itemNamed(journey, id)?.kind === 'gear') return pack.gear.includes(id) ? 'owned' : undefined;
  return pack.potions.length >= tuning.pack.potions ? 'pack-full' : undefined;
}

/** Puts an item in the pack. Gear is worn at once if there is a place for it. */
export function stow(journey: Journey, id: string): void {
  const { pack, tuning } = journey;
  if (itemNamed(journey, id)?.kind === 'potion') {
    journey.repack({ potions: [...pack.potions, id] });
  } else {
    const worn = pack.worn.length < tuning.pack.worn ? [...pack.worn, id] : pack.worn;
    journey.repack({ gear: [...pack.gear, id], worn });
  }
}

/** Buys an item at its fixed price. */
export function buy(journey: Journey, id: string): Refusal | undefined {
  const item = itemNamed(journey, id);
  if (!item) return 'no-item';
  const refusal = lackOfRoom(journey, id) ?? (item.price > journey.pack.purse ? 'too-dear' : undefined);
  if (refusal) return refusal;
  journey.repack({ purse: journey.pack.purse - item.price });
  stow(journey, id);
  journey.events.push({ kind: 'bought', item: id, price: item.price });
  return undefined;
}

/** Drinks a potion, unless it would be wasted. */
export function drink(journey: Journey, id: string): Refusal | undefined {
  const { hero, pack, world } = journey;
  const potion = itemNamed(journey, id);
  if (potion?.kind !== 'potion' || !pack.potions.includes(id)) return 'no-item';
  const helps =
    (potion.health > 0 && hero.health < hero.sheet.maxHealth) ||
    (potion.stamina > 0 && hero.stamina < MAX_STAMINA) ||
    (potion.insight > journey.insight && world.blueprint.level > 1);
  if (!helps) return 'no-need';
  journey.repack({ potions: pack.potions.toSpliced(pack.potions.indexOf(id), 1) });
  journey.events.push({ kind: 'drank', item: id });
  journey.refresh(potion);
  journey.insight = Math.max(journey.insight, potion.insight);
  return undefined;
}

/** Puts on a piece of gear. If there is no place for it, it takes that of `instead`, or of the piece worn longest. */
export function wear(journey: Journey, id: string, instead?: string): Refusal | undefined {
  const { pack, tuning } = journey;
  if (!pack.gear.includes(id) || pack.worn.includes(id)) return 'no-item';
  journey.repack({ worn: [...pack.worn.filter((each) => each !== instead), id].slice(-tuning.pack.worn) });
  journey.events.push({ kind: 'wore', item: id });
  return undefined;
}
