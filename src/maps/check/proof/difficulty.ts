import type { Win } from './playthrough.ts';
import { DIFFICULTIES, type Difficulty } from './proof.ts';

/** A win is one grade harder for each of these shares of full health that the hero falls below. */
const MARGINS = [0.6, 0.3, 0.1];
const FORESIGHT_GRADES = 2;

function gradeOf({ margin, foreseen }: Win): number {
  const grade = MARGINS.filter((share) => margin < share).length;
  return Math.min(MARGINS.length, foreseen === undefined ? grade : Math.max(FORESIGHT_GRADES, grade + 1));
}

/** Judged by the safest win of the class that has it hardest. */
export function difficultyOf(winsByClass: readonly Win[][]): Difficulty {
  return DIFFICULTIES[Math.max(...winsByClass.map((wins) => Math.min(...wins.map(gradeOf))))] ?? 'brutal';
}
