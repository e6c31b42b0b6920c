import type { Meter } from '../scene.ts';

/** How much of a bar to fill. Anything above zero shows, and anything short of full leaves a gap. */
export function filledWidth({ value, max }: Meter, width: number): number {
  if (value <= 0) return 0;
  if (value >= max) return width;
  return Math.min(width - 1, Math.max(2, Math.round((width * value) / max)));
}
