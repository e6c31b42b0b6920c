import { setImmediate } from 'node:timers/promises';
import type { Pen } from './pen.ts';

const LONGEST_STRETCH_MS = 10;

/** Draws each item in turn, pausing now and then so that other players' presses are answered meanwhile. */
export async function drawPaced<Item>(pen: Pen, items: Iterable<Item>, draw: (item: Item) => void): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    draw(item);
    if (performance.now() - since < LONGEST_STRETCH_MS) continue;
    // The canvas only records strokes until a pixel is read, and would otherwise paint them all in one go.
    pen.getImageData(0, 0, 1, 1);
    await setImmediate();
    since = performance.now();
  }
}

/** Runs background work to its end, giving way to everything else before each of its steps. */
export async function workInSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  for (;;) {
    await setImmediate();
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
