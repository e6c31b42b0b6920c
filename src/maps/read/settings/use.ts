import { error, inFile, note, type Place, type Problem } from '../../problems.ts';
import { nearest } from '../meaning/vocabulary.ts';
import type { FileSettings } from './settings.ts';

interface MapInUse {
  file?: string;
  settings: FileSettings;
  cells: readonly string[][];
}

/** What a story does with the words of its maps. */
export interface StoryUse {
  /** The items that it gives. Undefined if it works out their names as it runs, and so may give any. */
  gives: readonly string[] | undefined;
  /** The items and monsters that it or `adventure.yaml` names in any way. */
  mentions: readonly string[];
}

/** Finds the doors that nothing opens, and notes what is defined and never used. Keys and levers work across maps. */
export function checkUse(
  maps: readonly MapInUse[],
  items: readonly string[] | undefined,
  { gives, mentions }: StoryUse = { gives: [], mentions: [] },
): Problem[] {
  const laidOut = maps.map((map) => ({ ...map, placed: new Set(map.cells.flat()) }));
  const things = laidOut.flatMap(({ settings, placed }) => placedThings(settings, placed));
  const held = things.flatMap(({ holds = [] }) => holds);
  const openers = things.filter(({ is }) => is === 'key' || is === 'lever').map(({ word }) => word);
  const obtainable = [...openers, ...held, ...(items ?? []), ...(gives ?? [])];
  const wanted = new Set([...things.map(({ needs }) => needs), ...mentions]);

  const checkThing = ({ word, is, text, needs, holds = [] }: PlacedThing, { own, lineAt }: FileSettings): Problem[] => {
    const problems: Problem[] = [];
    const isOwn = own.some((each) => each.word === word);
    const at = (...path: string[]): Place => (isOwn ? { line: lineAt(['things', word, ...path]) } : {});
    if (needs && items && gives && !obtainable.includes(needs)) {
      const suggestion = nearest(needs, obtainable);
      problems.push(
        suggestion
          ? error('needs-misspelt', { word, needs, suggestion }, at('needs'))
          : error('needs-nothing', { word, needs }, at('needs')),
      );
    }
    if ((is === 'key' || is === 'lever') && !wanted.has(word)) problems.push(note('opens-nothing', { word }, at()));
    if (is === 'sign' && !text) problems.push(note('sign-blank', { word }, at()));
    for (const item of holds) {
      if (!items || items.includes(item) || wanted.has(item) || own.some((each) => each.word === item)) continue;
      problems.push(note('holds-keepsake', { word, item, choices: items.join(', ') }, at('holds')));
    }
    return problems;
  };

  return laidOut.flatMap(({ file, settings, placed }) => {
    const problems = [
      ...placedThings(settings, placed).flatMap((thing) => checkThing(thing, settings)),
      ...noteUnplaced(settings, placed, [...held, ...mentions]),
    ];
    return file ? inFile(file, problems) : problems;
  });
}

interface PlacedThing {
  word: string;
  is: string;
  text?: string;
  needs?: string;
  holds?: string[];
}

/** The plain `lever` and `sign` are among them, unless the map has taken their words. */
function placedThings({ values, own, monsters }: FileSettings, placed: ReadonlySet<string>): PlacedThing[] {
  const taken = [...own, ...monsters].map(({ word }) => word);
  return [
    ...Object.entries(values?.things ?? {}).map(([word, thing]) => ({ ...thing, word })),
    ...['lever', 'sign'].filter((word) => !taken.includes(word)).map((word) => ({ word, is: word })),
  ].filter(({ word }) => placed.has(word));
}

function noteUnplaced(
  { values, monsters, own }: FileSettings,
  placed: ReadonlySet<string>,
  usedElsewhere: readonly string[],
): Problem[] {
  const isUnused = ({ word }: { word: string }): boolean => !placed.has(word) && !usedElsewhere.includes(word);
  return [
    ...monsters.filter(isUnused).map(({ word, line }) => note('monster-unplaced', { word }, { line })),
    ...own.filter(isUnused).map(({ word, line }) => note('thing-unplaced', { word }, { line })),
    ...(values?.riddles.length && !placed.has('riddle') ? [note('riddles-unplaced')] : []),
  ];
}
