import { LRUCache } from 'lru-cache';
import { workInSlices } from '../drawing/pacing.ts';
import type { Departure } from '../scene.ts';
import { animateDeparture, leaverSprite } from './animation.ts';

interface Order {
  made: Promise<void>;
  gif?: Buffer;
}

/** Room for every shipped creature, and for many that maps bring with them. */
const MOST_KEPT = 256;

/** Keeps the GIFs, and makes them one at a time, so that their slices never add up to a long pause. */
export class Departures {
  readonly #orders = new LRUCache<string, Order>({ max: MOST_KEPT });
  #queue: Promise<void> = Promise.resolve();

  ready(who: Departure): Buffer | undefined {
    return this.#order(who).gif;
  }

  make(who: Departure): Promise<void> {
    return this.#order(who).made;
  }

  #order(who: Departure): Order {
    const { key } = leaverSprite(who);
    const known = this.#orders.get(key);
    if (known) return known;
    const order: Order = {
      made: this.#queue.then(async () => {
        order.gif = await workInSlices(animateDeparture(who));
      }),
    };
    // A figure that cannot be drawn fails on the board too, where it is reported.
    this.#queue = order.made.catch(() => undefined);
    this.#orders.set(key, order);
    return order;
  }
}
