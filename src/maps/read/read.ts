import type { StoryBlueprint } from '../../engine/run/adventure.ts';
import { type Blueprint, mapSettingsSchema } from '../../engine/run/blueprint.ts';
import { arrange, isError, problemFrom } from '../problems.ts';
import { interpretGrid } from './grid/meaning.ts';
import { Answers } from './meaning/answers.ts';
import { checkStructure } from './meaning/structure.ts';
import { Vocabulary } from './meaning/vocabulary.ts';
import type { Question, Reading, ReadOptions } from './reading.ts';
import { checkMonsters, noteUnplaced } from './settings/settings.ts';
import { openSource, type Source } from './source.ts';
import { interpretTiled } from './tiled/meaning.ts';

/** A reading, with what the upload's preview needs to offer other answers. These parts are absent if `cells` is. */
export interface Interpretation extends Reading {
  /** For a story with no errors. `blueprint` and `cells` are then those of its first map, if it has one. */
  story?: StoryBlueprint;
  /** What was inferred without asking. */
  guesses?: Question[];
  /** For the picture of a grid with unknown words: the map as their suggestions would make it. */
  sketch?: Blueprint;
  /** The words of the file's own monsters. */
  ownMonsters?: string[];
  /** The keys of the caller's legend that match nothing in the file. */
  unusedKeys?: string[];
}

/** Reads a map file of any format. It never throws: whatever is wrong with the file is among the problems. */
export function readMap(bytes: Uint8Array, options: ReadOptions): Interpretation {
  try {
    return interpret(openSource(bytes, options.monsters), options);
  } catch (thrown) {
    return { questions: [], problems: [problemFrom(thrown)] };
  }
}

function interpret(source: Source, { monsters, legend = {} }: ReadOptions): Interpretation {
  const { settings } = source;
  const values = settings.values ?? mapSettingsSchema.parse({});
  const vocabulary = new Vocabulary([...monsters, ...settings.monsters.map(({ word }) => word)]);
  const given = Object.entries(legend).map(([key, word]) => ({ key, word }));
  const answers = new Answers([...settings.legend, ...given], vocabulary);
  const draft =
    'map' in source
      ? interpretTiled(source.map, answers, vocabulary, values.goal)
      : interpretGrid(source.grid, answers, vocabulary);

  const found = [
    ...source.problems,
    ...settings.problems,
    ...checkMonsters(settings, monsters),
    ...answers.problems,
    ...draft.problems,
    ...checkStructure(draft, values, vocabulary),
  ];
  const { cells, suggested, questions, guesses } = draft;
  // Unused monsters and riddles are not reported while there are errors, as fixing those may put them on a cell.
  const problems = arrange(found.some(isError) ? found : [...found, ...noteUnplaced(settings, cells)]);
  const ownMonsters = Object.keys(values.monsters);
  const unusedKeys = Object.keys(legend).filter((key) => answers.isUnused(key));
  const reading = { cells, questions, guesses, ownMonsters, unusedKeys, problems };
  if (suggested) return { ...reading, sketch: { ...values, cells: suggested } };
  return problems.some(isError) ? reading : { ...reading, blueprint: { ...values, cells } };
}
