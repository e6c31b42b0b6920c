import { OFFSETS } from '../../engine/run/geometry.ts';

/** The dice gave a draft that cannot be finished, or that would be dull. The next seed is tried. */
export class UnfitDraft extends Error {}

/** The first of the items with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  const item = items[scores.indexOf(Math.max(...scores))];
  if (item === undefined) throw new UnfitDraft('There is no room left');
  return item;
}

/** A map while it is being built. Cells are numbered in reading order. */
export class Site {
  readonly columns: number;
  readonly rows: number;
  readonly words: string[];

  constructor(columns: number, rows: number, fill: string) {
    this.columns = columns;
    this.rows = rows;
    this.words = Array.from({ length: columns * rows }, () => fill);
  }

  get cells(): string[][] {
    return Array.from({ length: this.rows }, (_, y) => this.words.slice(y * this.columns, (y + 1) * this.columns));
  }

  /**
   * The cell at a position, wrapping round the edges. On a map that does not wrap, the border of walls keeps walks
   * inside.
   */
  at(x: number, y: number): number {
    return ((y + this.rows) % this.rows) * this.columns + ((x + this.columns) % this.columns);
  }

  put(word: string, ...cells: number[]): void {
    for (const cell of cells) this.words[cell] = word;
  }

  cellsOf(...words: string[]): number[] {
    return this.words.flatMap((word, cell) => (words.includes(word) ? cell : []));
  }

  isOpen(cell: number): boolean {
    return this.words[cell] !== 'wall' && this.words[cell] !== 'water';
  }

  around(cell: number): number[] {
    const row = Math.floor(cell / this.columns);
    return Object.values(OFFSETS).map(({ x, y }) => this.at((cell % this.columns) + x, row + y));
  }

  exits(cell: number): number[] {
    return this.around(cell).filter((next) => this.isOpen(next));
  }

  /** The steps on foot from the nearest of `sources` to each cell, which are infinite where no way leads. */
  stepsFrom(sources: readonly number[], isBarred: (cell: number) => boolean = () => false): (cell: number) => number {
    const steps = new Map(sources.map((cell) => [cell, 0]));
    for (const [cell, sofar] of steps) {
      for (const next of this.exits(cell)) if (!steps.has(next) && !isBarred(next)) steps.set(next, sofar + 1);
    }
    return (cell) => steps.get(cell) ?? Number.POSITIVE_INFINITY;
  }

  /** Whether every other open cell can still reach the rest without this one. */
  canSpare(cell: number): boolean {
    const exits = this.exits(cell);
    const steps = this.stepsFrom(exits.slice(0, 1), (next) => next === cell);
    return exits.every((exit) => Number.isFinite(steps(exit)));
  }
}
