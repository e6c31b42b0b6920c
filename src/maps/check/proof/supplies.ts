import type { Item } from '../../../engine/items/item.ts';
import { lackOfRoom } from '../../../engine/items/using.ts';
import type { Action } from '../../../engine/run/action.ts';
import type { Run } from '../../../engine/run/run.ts';
import { giftsAt } from './needs.ts';
import { reaches, type Terrain } from './terrain.ts';

/** All that a hero could come by on a map, and carry away from where it was found. It errs on the generous side. */
export interface Supplies {
  /** The ids of the gear. */
  gear: string[];
  potions: Item[];
  /** The most potions that can be in the pack at once. */
  carried: number;
  /** All the stamina that wisps give in a run. */
  fromWisps: number;
  canShop: boolean;
}

export function suppliesOn({ world, reach }: Terrain): Supplies {
  const { items, tuning } = world.rules;
  const inReach = (word: string): number[] => world.cellsOf(word).filter((cell) => reaches(reach, cell));
  const canShop = inReach('merchant').length > 0;
  const inChests = inReach('chest').flatMap((cell) => giftsAt(world, cell));
  const potionsInChests = inChests.filter((id) => world.rulebook.item(id)?.kind === 'potion').length;
  const wares = Object.entries(items).filter(
    ([id, { price }]) => (canShop && price <= tuning.gold.lent) || inChests.includes(id),
  );
  return {
    gear: wares.filter(([, { kind }]) => kind === 'gear').map(([id]) => id),
    potions: wares.map(([, item]) => item).filter((item) => item.kind === 'potion'),
    carried: canShop ? tuning.pack.potions : Math.min(potionsInChests, tuning.pack.potions),
    // A wisp comes to the hero wherever it starts.
    fromWisps: world.cellsOf('wisp').length > 0 ? tuning.wisp.gifts * tuning.wisp.stamina : 0,
    canShop,
  };
}

function healingOf({ world }: Run, id: string): number {
  const item = world.rules.items[id];
  return item?.kind === 'potion' ? (item.effects.health ?? 0) : 0;
}

/** The health in the hero's pack. */
export function bottledHealth(run: Run): number {
  return run.actor.pack.potions.reduce((sum, id) => sum + healingOf(run, id), 0);
}

/** Drinking a healing potion, if none of it would be wasted. The last of a kind that is `kept` is not drunk. */
export function draught(run: Run, kept: readonly string[] = []): Action | undefined {
  const { pack, character: hero } = run.actor;
  const wounds = hero.sheet.maxHealth - hero.health;
  const isSpare = (id: string, index: number): boolean => !kept.includes(id) || pack.potions.lastIndexOf(id) > index;
  const item = pack.potions.find(
    (id, index) => healingOf(run, id) > 0 && healingOf(run, id) <= wounds && isSpare(id, index),
  );
  return item === undefined ? undefined : { kind: 'drink', item };
}

/** The strongest healing potion that the hero has the gold and the room for. */
export function bestHealing(run: Run): string | undefined {
  const { world } = run;
  const { pack } = run.actor;
  const [item] = Object.entries(world.rules.items)
    .filter(([id, { price }]) => healingOf(run, id) > 0 && price <= pack.purse && !lackOfRoom(run, id))
    .map(([id]) => id)
    .sort((a, b) => healingOf(run, b) - healingOf(run, a));
  return item;
}

/** Buying that potion, if the hero stands at a merchant. */
export function purchase(run: Run): Action | undefined {
  const item = run.world.wordAt(run.cell) === 'merchant' ? bestHealing(run) : undefined;
  return item === undefined ? undefined : { kind: 'buy', item };
}
