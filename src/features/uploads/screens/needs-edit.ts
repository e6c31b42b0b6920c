import { MOVER_WORDS } from '../../../engine/run/blueprint.ts';
import type { Finding } from './findings.ts';
import type { Asked } from './questions.ts';

/** The questions themselves, and what a map lacks, which any answer might supply. */
const ANSWERABLE: ReadonlySet<string> = new Set([
  'unknown-word',
  'unknown-layer',
  'unknown-tile',
  'unknown-object',
  'no-aim',
  'no-start',
  'odd-portals',
  'nothing-to-do',
  'goal-not-on-map',
]);

/** Whether a finding about an invalid file is an error that no menu can put right. */
export function needsEdit({ severity, code, values }: Finding, questions: Asked[]): boolean {
  if (severity !== 'error' || ANSWERABLE.has(code)) return false;
  const taken = questions.map(({ answer, state, suggestion }) => answer ?? (state === 'guessed' && suggestion));
  if (code === 'many-starts') return !taken.includes('start');
  if (code === 'many-movers') return !MOVER_WORDS.some((word) => taken.includes(word));
  if (code === 'legend-word') return !questions.some(({ key }) => key === values.key);
  return true;
}
