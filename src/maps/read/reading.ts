import type { Blueprint } from '../../engine/run/blueprint.ts';
import type { Problem } from '../problems.ts';

/** Answers to questions: what a word, a layer or a kind of object in the file stands for. */
export type Legend = Record<string, string>;

export interface ReadOptions {
  /** The words of the shipped monsters. */
  monsters: readonly string[];
  /** The ids of the game's potions and gear. Without them, what a door needs is not checked. */
  items?: readonly string[];
  /** Takes precedence over the file's own legend. */
  legend?: Legend;
}

/** Something in the file whose meaning only its author knows. `legend[key] = word` answers it. */
export interface Question {
  about: 'word' | 'layer' | 'object';
  key: string;
  /** How many cells it covers. */
  count: number;
  /** A map word. `o` also stands for "only decoration". */
  suggestion: string;
}

export interface Reading {
  /** Map words, and unknown words as written. Present whenever the grid could be read. */
  cells?: string[][];
  /** Present when no problem is an error. */
  blueprint?: Blueprint;
  /** The questions that the legend does not answer. Each is also reported as a problem. */
  questions: Question[];
  problems: Problem[];
}
