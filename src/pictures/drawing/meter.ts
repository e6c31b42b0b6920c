import type { Gauge } from '../scene.ts';

/** How much of a bar to fill. Anything above zero shows, and anything short of full leaves a gap. */
export function filledWidth({ value, max }: Gauge, width: number): number {
  if (value <= 0) return 0;
  if (value >= max) return width;
  return Math.min(width - 1, Math.max(2, Math.round((width * value) / max)));
}

/** The figure to write. The rules take the fallen below 0, and no picture shows that. */
export function shownValue({ value }: Gauge): number {
  return Math.max(0, value);
}
