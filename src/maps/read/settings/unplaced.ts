import { note } from '../../problems.ts';
import type { Problem } from '../reading.ts';
import type { Settings } from './settings.ts';

/** Notes on the riddles and monsters that the settings define and no cell uses. */
export function noteUnplaced({ values, monsters }: Settings, cells: readonly string[][]): Problem[] {
  const placed = new Set(cells.flat());
  const problems = monsters
    .filter(({ word }) => !placed.has(word))
    .map(({ word, line }) => note('monster-unplaced', { word }, { line }));
  if (values?.riddles.length && !placed.has('riddle')) problems.push(note('riddles-unplaced'));
  return problems;
}
