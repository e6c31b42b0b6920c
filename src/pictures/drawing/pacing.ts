import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Brush } from './pen.ts';

const LONGEST_STRETCH_MS = 10;
const BUSY_PAUSE_MS = 500;

/** Draws each item in turn, pausing now and then so that other players' presses are answered meanwhile. */
export async function drawPaced<Item>(pen: Brush, items: Iterable<Item>, draw: (item: Item) => void): Promise<void> {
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

/** Resolves once the process has been seen with time to spare. */
export async function untilIdle(): Promise<void> {
  for (;;) {
    const before = performance.eventLoopUtilization();
    await setTimeout(LONGEST_STRETCH_MS, undefined, { ref: false });
    if (performance.eventLoopUtilization(before).utilization < 0.25) return;
    await setTimeout(BUSY_PAUSE_MS, undefined, { ref: false });
  }
}

/** Runs work that nobody has asked for yet, and only while the process is idle. */
export async function workWhenIdle(work: Generator<void, void>): Promise<void> {
  for (let isDone = false; !isDone; ) {
    await untilIdle();
    const until = performance.now() + LONGEST_STRETCH_MS;
    while (!isDone && performance.now() < until) isDone = work.next().done === true;
  }
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
