import type { Random } from '../../../engine/random.ts';

/** A way of planning a tour. Health and camps are priced in steps, so that they can be compared with distance. */
export interface Style {
  /** How many tours are carried along side by side. */
  width: number;
  /** The steps that a point of health is worth. */
  care: number;
  /** What an unused camp is worth, as a share of full health. */
  thrift: number;
  /** How much it matters to end a leg within reach of a camp, from 0 to 1. */
  homing: number;
  /** How strongly to prefer the tasks that lie furthest from the end of the map. */
  sweep: number;
  /** How many steps past the nearest goal to look for a better one. */
  patience: number;
  /** Whether fights may be planned by playing ahead. */
  hasForesight: boolean;
  /** Whether to open any door on the way, or only those of an order in which the keys are known to last. */
  opensAnyDoor: boolean;
  /** Whether to buy healing potions. That takes turns, so it is tried only once doing without has failed. */
  shops: boolean;
}

/** Never looks back, so it costs little even on the largest map. */
export const DIRECT: Style = {
  width: 1,
  care: 3,
  thrift: 0.1,
  homing: 0.7,
  sweep: 0.5,
  patience: 8,
  hasForesight: false,
  opensAnyDoor: false,
  shops: false,
};

export const CAREFUL: Style = { ...DIRECT, width: 8, care: 5, thrift: 0.3, patience: 30 };

/** Spends health to save turns, which brings par down. */
export const HASTY: Style = { ...CAREFUL, width: 12, care: 0.1, thrift: 0, homing: 0, sweep: 0.2, patience: 12 };

const RETRIES: readonly Style[] = [
  { ...DIRECT, care: 6, sweep: 2, patience: 40 },
  { ...DIRECT, width: 3, sweep: 1, patience: 20, shops: true },
  { ...DIRECT, hasForesight: true },
  { ...CAREFUL, shops: true },
  { ...CAREFUL, opensAnyDoor: true, sweep: 3, homing: 0.2 },
  { ...CAREFUL, hasForesight: true, shops: true },
];

const RANDOM_RETRIES = 24;

/** What to try after `DIRECT` has failed: first what a player might, then ever wider searches in random styles. */
export function* retries(random: Random): Generator<Style> {
  yield* RETRIES;
  for (let retry = 0; retry < RANDOM_RETRIES; retry++) {
    yield {
      width: 4 * 2 ** Math.floor(retry / 4),
      care: random.pick([2, 4, 8]),
      thrift: random.pick([0, 0.2, 0.4, 0.7]),
      homing: random.pick([0, 0.3, 1]),
      sweep: random.pick([0, 1, 3, 6]),
      patience: random.pick([20, 60, 200]),
      hasForesight: true,
      opensAnyDoor: retry % 3 === 2,
      shops: true,
    };
  }
}
