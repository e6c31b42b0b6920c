import type { Values, Words } from '../../../content/catalogue.ts';
import type { StoryBlueprint } from '../../../engine/run/adventure.ts';
import type { Blueprint } from '../../../engine/run/blueprint.ts';
import { cellName, type Position } from '../../../engine/run/geometry.ts';

export interface MapFinding {
  severity: 'error' | 'note';
  code: string;
  values: Values;
  file?: string;
  line?: number;
  column?: number;
  cell?: Position;
}

export interface MapVerdict {
  verdict: 'winnable' | 'unwinnable' | 'unknown' | 'invalid';
  par?: number;
  difficulty?: string;
}

/** What the check made of a file. */
export interface Findings extends MapVerdict {
  cells?: string[][];
  blueprint?: Blueprint;
  /** The map as the suggestions for its unknown words would make it. */
  sketch?: Blueprint;
  hash?: string;
  story?: Pick<StoryBlueprint, 'name' | 'maps'>;
  endings?: { name: string; reached: boolean }[];
  problems: MapFinding[];
}

/** Puts the place of a finding before its message. */
export function placed(words: Words, { file, line, column, cell }: MapFinding, message: string): string {
  const place = [
    file,
    line !== undefined && words.say('finding-line', { line: `${line}` }),
    column !== undefined && words.say('finding-column', { column: `${column}` }),
    cell && !message.includes(cellName(cell)) && words.say('finding-cell', { cell: cellName(cell) }),
  ].filter(Boolean);
  return place.length > 0 ? `[${place.join(', ')}] ${message}` : message;
}

/** Plain text that quotes the file, so it has to be escaped wherever markup is read. */
export function findingText(words: Words, finding: MapFinding): string {
  return placed(words, finding, words.say(`problem-${finding.code}`, finding.values));
}

export function difficultyName(words: Words, difficulty: string | undefined): string {
  return difficulty ? words.say(`difficulty-${difficulty}`) : '';
}

/** Whether a finding is a place where a story breaks, though it can be won by another way. */
export function isMistake({ code }: MapFinding): boolean {
  return ['error', 'limit', 'ran-out', 'dead-end'].some((each) => code === `proof-story-${each}`);
}

export function verdictText(words: Words, { verdict, par = 0, difficulty, story, problems }: Findings): string {
  if (verdict !== 'winnable') return words.say(`verdict-${verdict}`);
  const hasNoMap = story && Object.keys(story.maps).length === 0;
  const won = hasNoMap
    ? words.say('verdict-story')
    : words.say('verdict-winnable', { par, difficulty: difficultyName(words, difficulty) });
  return problems.some(isMistake) ? `${won} ${words.say('verdict-mistakes')}` : won;
}
