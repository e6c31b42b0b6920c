import { z } from 'zod';

const BITS = 30;

/** Pairs of a block's number and its bits, one after the other. */
export const packedCellsSchema = z.custom<number[]>(
  // In one pass of our own: on a large map there are thousands, and zod would be a third of the cost of a move.
  (value) => Array.isArray(value) && value.every((each) => Number.isInteger(each) && each >= 0),
);

/** A set of cells whose size, in memory and in a save, follows what is in it rather than the size of the map. */
export class CellSet {
  readonly #blocks = new Map<number, number>();

  /** Takes what `pack` gave. */
  constructor(packed: readonly number[] = []) {
    for (let index = 0; index < packed.length; index += 2) this.#blocks.set(packed[index] ?? 0, packed[index + 1] ?? 0);
  }

  has(cell: number): boolean {
    return ((this.#blocks.get(Math.floor(cell / BITS)) ?? 0) & (1 << (cell % BITS))) !== 0;
  }

  add(cell: number): void {
    const block = Math.floor(cell / BITS);
    this.#blocks.set(block, (this.#blocks.get(block) ?? 0) | (1 << (cell % BITS)));
  }

  /** The set as plain data. */
  pack(): number[] {
    const packed: number[] = [];
    for (const [block, bits] of this.#blocks) packed.push(block, bits);
    return packed;
  }
}
