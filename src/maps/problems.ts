import type { Position } from '../engine/run/geometry.ts';
import { MAX_REPEATS } from './limits.ts';

/** Something to tell the author. Its words are the catalogue's `problem-<code>`, filled with `values`. */
export interface Problem {
  /** An error leaves the file without a blueprint, or its map without a win. */
  severity: 'error' | 'note';
  code: string;
  values: Record<string, string | number>;
  /** In an adventure of several files: the path of the one that it is in. */
  file?: string;
  /** The line and column in the file, counted from 1. */
  line?: number;
  column?: number;
  cell?: Position;
}

export type Place = Pick<Problem, 'file' | 'line' | 'column' | 'cell'>;
type Values = Problem['values'];

const EXCERPT_LENGTH = 40;

export function error(code: string, values: Values = {}, place: Place = {}): Problem {
  return { severity: 'error', code, values, ...place };
}

export function note(code: string, values: Values = {}, place: Place = {}): Problem {
  return { severity: 'note', code, values, ...place };
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

/** Thrown where reading cannot go on. It never leaves `readMap` or `inspectMap`. */
export class FileRefusal extends Error {
  readonly problem: Problem;

  constructor(code: string, values: Values = {}, place: Place = {}) {
    super(code);
    this.problem = error(code, values, place);
  }
}

export function problemFrom(thrown: unknown): Problem {
  return thrown instanceof FileRefusal ? thrown.problem : error('unreadable', { reason: excerpt(String(thrown), 100) });
}

export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof FileRefusal) return undefined;
    throw thrown;
  }
}

/** Says which file of a zip the problems are in. */
export function inFile(file: string, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ file, ...problem }));
}

/** Runs a step that reads one file of a zip, so that a refusal names the file. */
export function readingFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (thrown) {
    const { code, values, line, column } = problemFrom(thrown);
    throw new FileRefusal(code, values, { file, line, column });
  }
}

/** Makes an author's text fit to quote: short, and on one line. */
export function excerpt(text: string, length: number = EXCERPT_LENGTH): string {
  const characters = [
    ...text
      .trim()
      .slice(0, length * 4)
      .replace(/[\s\p{Cc}]+/gu, ' '),
  ];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

/** Errors before notes, each in the file's order, and no code repeated without end. */
export function arrange(problems: readonly Problem[]): Problem[] {
  const counts = new Map<string, number>();
  const kept: Problem[] = [];
  const dropped: Problem[] = [];
  for (const problem of problems) {
    const count = (counts.get(problem.code) ?? 0) + 1;
    counts.set(problem.code, count);
    (count > MAX_REPEATS ? dropped : kept).push(problem);
  }
  const lineOf = (problem: Problem): number => problem.line ?? Number.MAX_SAFE_INTEGER;
  const files = [...new Set(kept.map(({ file }) => file))];
  const fileOf = ({ file }: Problem): number => files.indexOf(file);
  kept.sort((a, b) => Number(isError(b)) - Number(isError(a)) || fileOf(a) - fileOf(b) || lineOf(a) - lineOf(b));
  const file = dropped[0]?.file;
  return dropped.length > 0 ? [...kept, note('more-problems', { count: dropped.length }, file ? { file } : {})] : kept;
}
