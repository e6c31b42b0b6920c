import type { HeroClass } from '../../../engine/entities/sheet.ts';
import type { Action } from '../../../engine/run/action.ts';
import type { Problem } from '../../read/reading.ts';

export const DIFFICULTIES = ['easy', 'fair', 'hard', 'brutal'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What the check made of a map. It is plain data, so it can leave a worker thread. */
export type Proof =
  | {
      verdict: 'winnable';
      /** The fewest turns among the replays. */
      par: number;
      difficulty: Difficulty;
      /** Each wins with the class's standard sheet at the map's level, and the map's hash as the seed. */
      replays: Record<HeroClass, Action[]>;
      problems: Problem[];
    }
  | { verdict: 'unwinnable'; problems: Problem[] }
  | { verdict: 'unknown'; problems: Problem[] };
