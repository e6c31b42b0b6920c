import type { Brush, Paint } from '../drawing/pen.ts';

/** A linear gradient as a sketch notes it. */
export class Gradient {
  readonly #line: [number, number, number, number];
  readonly #stops: [offset: number, colour: string][] = [];

  constructor(line: [number, number, number, number]) {
    this.#line = line;
  }

  addColorStop(offset: number, colour: string): void {
    this.#stops.push([offset, colour]);
  }

  on(brush: Brush): Paint {
    const paint = brush.createLinearGradient(...this.#line);
    for (const stop of this.#stops) paint.addColorStop(...stop);
    return paint;
  }

  toString(): string {
    return `${this.#line} ${this.#stops}`;
  }
}
