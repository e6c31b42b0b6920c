import { isCarried, lackOfRoom } from '../../../engine/items/using.ts';
import type { Action } from '../../../engine/run/action.ts';
import type { Run } from '../../../engine/run/run.ts';
import type { World } from '../../../engine/run/world.ts';

const NOTHING: readonly string[] = [];

/** The named key, lever or item that the door in a cell needs, if it needs one. */
export function needAt(world: World, cell: number): string | undefined {
  return world.wordAt(cell) === 'door' ? world.thingAt(cell)?.needs : undefined;
}

/** What a hero can come by in a cell, that a door might need. At a merchant's it is all that the purse could buy. */
export function giftsAt(world: World, cell: number): readonly string[] {
  const [word, thing] = [world.wordAt(cell), world.thingAt(cell)];
  const { items, tuning } = world.rules;
  switch (word) {
    case 'key':
      return thing ? [thing.word] : NOTHING;
    case 'lever':
      return world.monster(word) ? NOTHING : [thing?.word ?? word];
    case 'chest':
      return thing?.holds ?? [tuning.pack.inChest];
    case 'merchant':
      return Object.entries(items).flatMap(([id, { price }]) => (price <= tuning.gold.lent ? id : []));
    default:
      return NOTHING;
  }
}

/** What the doors of a map need besides plain keys, and where it is to be had. */
export class Needs {
  /** Each need, with the doors that have it. */
  readonly doors = new Map<string, number[]>();
  /** Each cell that gives any of them, with those that it gives. */
  readonly sources = new Map<number, string[]>();

  constructor(world: World) {
    for (const door of world.cellsOf('door')) {
      const need = needAt(world, door);
      if (need && !this.doors.get(need)?.push(door)) this.doors.set(need, [door]);
    }
    if (this.doors.size === 0) return;
    for (const cell of ['key', 'lever', 'chest', 'merchant'].flatMap((word) => world.cellsOf(word))) {
      const gifts = giftsAt(world, cell).filter((gift) => this.doors.has(gift));
      if (gifts.length > 0) this.sources.set(cell, gifts);
    }
  }

  /** Of some needs, those for which a door is still shut. */
  outstanding({ floor }: Run, needs: readonly string[]): readonly string[] {
    if (needs.length === 0) return needs;
    return needs.filter((need) => this.doors.get(need)?.some((door) => !floor.cleared.has(door)));
  }

  /** The cells where the hero could now get one of these needs that they lack. */
  errands(run: Run, needs: readonly string[]): Set<number> {
    const lacking = new Set(this.outstanding(run, needs).filter((need) => !isHeld(run, need)));
    const gives = ([cell, gifts]: [number, string[]]): boolean =>
      !run.floor.cleared.has(cell) &&
      gifts.some((gift) => lacking.has(gift) && (run.world.wordAt(cell) !== 'merchant' || canBuy(run, gift)));
    return new Set(lacking.size > 0 ? [...this.sources].filter(gives).map(([cell]) => cell) : []);
  }

  /** Buying each of these needs that the hero lacks, if they stand at a merchant's. */
  purchases(run: Run, needs: readonly string[]): Action[] {
    if (run.world.wordAt(run.cell) !== 'merchant') return [];
    return this.outstanding(run, needs).flatMap((item) => (canBuy(run, item) ? { kind: 'buy', item } : []));
  }
}

function isHeld(run: Run, need: string): boolean {
  return isCarried(run, need) || run.flags.has(need);
}

/** Whether the hero lacks an item that merchants sell, and has the gold and the room for it. */
export function canBuy(run: Run, id: string): boolean {
  const item = run.world.rulebook.item(id);
  return item !== undefined && item.price <= run.actor.pack.purse && !isHeld(run, id) && !lackOfRoom(run, id);
}
