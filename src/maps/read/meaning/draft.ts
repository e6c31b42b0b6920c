import type { Position } from '../../../engine/run/geometry.ts';
import type { Place } from '../../problems.ts';
import type { Problem, Question } from '../reading.ts';

/** A file's cells with their meanings applied, not yet checked as a map. */
export interface Draft {
  cells: string[][];
  /** The cells with each unknown word replaced by its suggestion. */
  suggested?: string[][];
  questions: Question[];
  /** What was inferred without asking, with the word that it was taken for as its suggestion. */
  guesses: Question[];
  problems: Problem[];
  placeOf(cell: Position): Place;
}
