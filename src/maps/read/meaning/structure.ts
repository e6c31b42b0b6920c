import { MAX_MOVERS, MOVER_WORDS, TASK_KINDS, type TaskKind } from '../../../engine/run/blueprint.ts';
import { cellName, type Position } from '../../../engine/run/geometry.ts';
import { error, isError, type Place, type Problem } from '../../problems.ts';
import type { Question } from '../reading.ts';
import { PLAIN, type Vocabulary } from './vocabulary.ts';

/** A file's cells with their meanings applied, not yet checked as a map. */
export interface UncheckedMap {
  cells: string[][];
  /** The cells with each unknown word replaced by its suggestion. */
  suggested?: string[][];
  questions: Question[];
  /** What was inferred without asking, with the word that it was taken for as its suggestion. */
  guesses: Question[];
  problems: Problem[];
  placeOf(cell: Position): Place;
}

/** What any map needs before it is worth asking whether it can be won. A story's map has no `goal` to meet. */
export function checkStructure(
  draft: UncheckedMap,
  goal: readonly TaskKind[] | undefined,
  vocabulary: Vocabulary,
): Problem[] {
  const problems: Problem[] = [];
  const positionsOf = (kind: string): Position[] =>
    positionsOfAny(
      draft.cells,
      vocabulary.words.filter((word) => vocabulary.kindOf(word) === kind),
    );
  const starts = positionsOf('start');
  const [first, second] = starts;
  if (first && second) {
    problems.push(error('many-starts', { count: starts.length, first: cellName(first) }, draft.placeOf(second)));
  }
  const movers = MOVER_WORDS.flatMap(positionsOf);
  const surplus = movers[MAX_MOVERS];
  if (surplus) problems.push(error('many-movers', { count: movers.length, limit: MAX_MOVERS }, draft.placeOf(surplus)));
  // A missing start, portal or goal is not reported while an unknown word or a broken row may turn out to be it.
  if (draft.problems.some(isError)) return problems;

  if (!first && !draft.cells.some((row) => row.includes(PLAIN))) problems.push(error('no-start'));

  const portals = positionsOf('portal');
  const unpaired = portals.length % 2 === 1 ? portals.at(-1) : undefined;
  if (unpaired) problems.push(error('odd-portals', { count: portals.length }, draft.placeOf(unpaired)));

  if (goal && !hasAim(draft.cells, goal, vocabulary)) {
    const hasOtherTasks = hasAim(draft.cells, TASK_KINDS, vocabulary);
    problems.push(hasOtherTasks ? error('goal-not-on-map') : error('nothing-to-do'));
  }
  return problems;
}

/** The castle, and the words of the tasks that the goal counts. */
export function aimWords(goal: readonly TaskKind[], vocabulary: Vocabulary): Set<string> {
  const kinds = new Set(['castle', ...goal.flatMap((kind) => (kind === 'monster' ? vocabulary.monsters : [kind]))]);
  return new Set(vocabulary.words.filter((word) => kinds.has(vocabulary.kindOf(word))));
}

function hasAim(cells: readonly string[][], goal: readonly TaskKind[], vocabulary: Vocabulary): boolean {
  const aims = aimWords(goal, vocabulary);
  return cells.some((row) => row.some((word) => aims.has(word)));
}

function positionsOfAny(cells: readonly string[][], words: readonly string[]): Position[] {
  const positions: Position[] = [];
  for (const [y, row] of cells.entries()) {
    for (const word of words) {
      for (let x = row.indexOf(word); x >= 0; x = row.indexOf(word, x + 1)) positions.push({ x, y });
    }
  }
  return positions.sort((a, b) => a.y - b.y || a.x - b.x);
}
