import type { HeroClass } from '../../../engine/entities/sheet.ts';
import type { Action } from '../../../engine/run/action.ts';
import { cellName } from '../../../engine/run/geometry.ts';
import type { World } from '../../../engine/run/world.ts';
import type { Problem } from '../../problems.ts';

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

/** Findings of one kind past this many are only counted. */
const MAX_OF_A_KIND = 8;

export const PROOF_CODES = [
  'proof-no-start',
  'proof-no-goal',
  'proof-walled-off',
  'proof-across-water',
  'proof-past-portal',
  'proof-no-key',
  'proof-too-few-keys',
  'proof-need-missing',
  'proof-need-unreached',
  'proof-need-locked',
  'proof-unbeatable',
  'proof-guarded',
  'proof-too-far',
  'proof-every-way-lost',
  'proof-more',
  'proof-stuck',
  'proof-out-of-work',
  'proof-out-of-states',
  'proof-doors-unsolved',
  'proof-needs-foresight',
] as const;
type ProofCode = (typeof PROOF_CODES)[number];

export function cellNameIn(world: World, cell: number): string {
  return cellName(world.positionOf(cell));
}

/** The word that the author wrote in a cell. */
export function ownWordAt(world: World, cell: number): string {
  return world.thingAt(cell)?.word ?? world.wordAt(cell);
}

/** A problem at a cell. Its message can use the cell's name and word. */
export function finding(world: World, code: ProofCode, cell: number, values: Problem['values'] = {}): Problem {
  return {
    severity: code === 'proof-needs-foresight' ? 'note' : 'error',
    code,
    values: { cell: cellNameIn(world, cell), word: ownWordAt(world, cell), ...values },
    cell: world.positionOf(cell),
  };
}

/** Describes the first few cells, and counts the rest. */
export function findingsAt(world: World, cells: readonly number[], describe: (cell: number) => Problem): Problem[] {
  const shown = cells.slice(0, MAX_OF_A_KIND).map(describe);
  const next = cells[MAX_OF_A_KIND];
  if (next === undefined) return shown;
  return [...shown, finding(world, 'proof-more', next, { count: cells.length - MAX_OF_A_KIND })];
}
