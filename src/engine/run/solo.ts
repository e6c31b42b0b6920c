import type { AdventurerState, Fight, FloorState, RunState } from './run-state.ts';

// These reach into the saved run of one hero on one map, which is what the map check plays and what a record ranks.

export interface Amendment extends Partial<Pick<RunState, 'turn' | 'keys' | 'phase'>> {
  hero?: Partial<AdventurerState>;
  floor?: Partial<FloorState>;
}

export function heroIn({ heroes }: RunState): AdventurerState {
  return heroes[0] as AdventurerState;
}

export function floorIn({ floors, floor }: RunState): FloorState {
  return floors[floor] as FloorState;
}

export function sideIn({ sides }: Fight): Fight['sides'][number] {
  return sides[0] as Fight['sides'][number];
}

/** A copy of a saved run, with some of it changed. */
export function amended(saved: RunState, { hero, floor, ...rest }: Amendment): RunState {
  return {
    ...saved,
    ...rest,
    heroes: [{ ...heroIn(saved), ...hero }],
    floors: { [saved.floor]: { ...floorIn(saved), ...floor } },
  };
}
