import { cellName, rectangleNamed } from '../../../engine/run/geometry.ts';
import { error, excerpt, type Problem } from '../../problems.ts';
import type { FileSettings } from './settings.ts';

/** A map cannot do without these. zod drops the last from a record without reporting it. */
const RESERVED_WORDS = ['o', '0', 'start', 'wall', 'water', '__proto__'];

/** What the schema cannot know about a map's things and scenes. */
export function checkOwnWords({ values, own, monsters, lineAt }: FileSettings, hasStory: boolean): Problem[] {
  const problems: Problem[] = [];
  const monsterWords = monsters.map(({ word }) => word);
  const taken = new Set(monsterWords);
  for (const { word, kind, line } of own) {
    const lower = word.toLowerCase();
    if (RESERVED_WORDS.includes(lower)) problems.push(error('word-reserved', { word }, { line }));
    else if (taken.has(lower)) problems.push(error('word-twice', { word: excerpt(word) }, { line }));
    else if (monsterWords.includes(kind)) problems.push(error('word-twice', { word: excerpt(kind) }, { line }));
    taken.add(lower);
  }
  for (const [word, { is, needs, holds }] of Object.entries(values?.things ?? {})) {
    if (needs && is !== 'door')
      problems.push(error('needs-not-door', { word, kind: is }, { line: lineAt(['things', word, 'needs']) }));
    if (holds && is !== 'chest')
      problems.push(error('holds-not-chest', { word, kind: is }, { line: lineAt(['things', word, 'holds']) }));
  }
  if (!hasStory && own.some(({ kind }) => kind === 'scene'))
    problems.push(error('scenes-no-story', {}, { line: lineAt(['scenes']) }));
  return problems;
}

export function checkPlaces({ values, lineAt }: FileSettings, cells: readonly string[][]): Problem[] {
  const last = { x: (cells[0]?.length ?? 1) - 1, y: cells.length - 1 };
  return Object.keys(values?.places ?? {}).flatMap((range) => {
    const area = rectangleNamed(range);
    if (area && area.right <= last.x && area.bottom <= last.y) return [];
    return error('place-off-map', { range, last: cellName(last) }, { line: lineAt(['places', range]) });
  });
}
