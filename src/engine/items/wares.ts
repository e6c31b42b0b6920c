import type { Sheet } from '../entities/sheet.ts';
import type { Rulebook } from '../rulebook.ts';
import { type Adventurer, sheetWith } from '../run/adventurer.ts';
import type { Run } from '../run/run.ts';
import type { Item } from './item.ts';

const STATISTICS = ['strength', 'intelligence', 'armour'] as const;

export interface Ware {
  id: string;
  item: Item;
}

/** An item's effects, with each rise in a statistic cut down to what the sheet has room for. */
export function realEffectsOf(rulebook: Rulebook, own: Sheet, { effects }: Item): Item['effects'] {
  const raised = sheetWith(own, rulebook.effectsOf(effects));
  const gains = STATISTICS.filter((name) => name in effects).map((name) => [name, raised[name] - own[name]]);
  return { ...effects, ...Object.fromEntries(gains) };
}

/**
 * What a merchant offers a hero: everything that they do not own and that could do something for them. A potion has to
 * work on this map, and so has gear, unless the hero keeps it afterwards.
 */
export function waresFor({ world, adventure }: Run, hero: Adventurer, keepsGear: boolean): Ware[] {
  const { rulebook } = world;
  const isUseful = (item: Item): boolean => {
    const real = Object.entries(realEffectsOf(rulebook, hero.ownSheet, item)).filter(([, amount]) => amount > 0);
    const isKept = keepsGear && item.kind === 'gear';
    return rulebook
      .effectsOf(Object.fromEntries(real))
      .some((effect) => isKept || [...adventure.values()].some((floor) => effect.worksOn?.(floor) ?? true));
  };
  return Object.entries(world.rules.items)
    .filter(([id, item]) => !hero.pack.gear.includes(id) && isUseful(item))
    .map(([id, item]) => ({ id, item }));
}
