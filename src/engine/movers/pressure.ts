import type { Floor } from '../run/floor.ts';

export const MAX_PRESSURE = 3;

/** From 0 to 3. It rises with the beats that a level has taken and with the share of its enemies that are gone. */
export function pressureOf({ world, beat, kills }: Floor): number {
  const { tuning } = world.rules;
  const enemies = world.cellsOf('prowler').length + world.cellsOf('spitter').length;
  if (enemies === 0) return 0;
  const thinned = (kills / enemies) * tuning.pressure.whenAllAreGone;
  return Math.min(MAX_PRESSURE, Math.floor(beat / tuning.pressure.beatsPerStep + thinned));
}
