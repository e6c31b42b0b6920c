import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

function hash(text: string, salt: number): number {
  let value = salt;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x9e3779b1);
    value ^= value >>> 15;
  }
  value = Math.imul(value, 0x85ebca6b);
  return value ^ (value >>> 13);
}

/** Random numbers that depend only on their labels, such as a seed and a turn, so a save holds no generator. */
export class Random {
  readonly #generator: RandomGenerator;

  constructor(...labels: (string | number)[]) {
    // Hashed, because generators with neighbouring seeds begin alike.
    const text = labels.join('\n');
    this.#generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hash(text, salt * 0x27d4eb2f)));
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  /** One throw of a die. */
  roll(sides: number): number {
    return this.between(1, sides);
  }

  /** One of the items, each as likely as the next. */
  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from');
    return items[this.between(0, items.length - 1)] as T;
  }

  /** The items in a new order. */
  shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
