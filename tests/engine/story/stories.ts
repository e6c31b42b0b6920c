import { readFileSync } from 'node:fs';
import { Compiler, CompilerOptions } from 'inkjs/full';
import { adventureOf } from '../../../src/engine/run/adventure.ts';
import { Game } from '../../../src/engine/run/game.ts';
import { runStateSchema } from '../../../src/engine/run/run-state.ts';
import { inkJson } from '../../../src/engine/story/json.ts';
import { dataPath } from '../../../src/platform/runtime/data-path.ts';
import { heroOf } from '../run/drawing.ts';
import { rules as fixedRules } from '../run/fixed-rules.ts';

const LIBRARY = readFileSync(dataPath('wanderhold.ink'), 'utf8');

export function compiled(source) {
  const files = { ResolveInkFilename: (name) => name, LoadInkFileContents: () => LIBRARY };
  const refuse = (message, type) => {
    if (type === 2) throw new Error(message);
  };
  const options = new CompilerOptions('story.ink', [], false, refuse, files);
  const story = new Compiler(`INCLUDE wanderhold.ink\n${source}`, options).Compile();
  return inkJson((writer) => story.ToJson(writer));
}

/** An adventure from ink and drawn maps. */
export function storyOf(source, { rules = fixedRules, effects, ...parts } = {}) {
  const blank = { files: {}, endings: [], maps: {}, monsters: {}, items: {}, pictures: {} };
  return adventureOf({ ...blank, ink: compiled(source), ...parts }, rules, effects);
}

export const beginIn = (adventure, seed = 'seed') => Game.begin(adventure, [heroOf()], seed);

/** The game as the next press would load it. */
export const reloaded = (game) =>
  new Game(game.run.adventure, runStateSchema.parse(JSON.parse(JSON.stringify(game.save()))));

export const choose = (option) => ({ kind: 'choose', option });
export const said = (game) => game.run.story.passage.flatMap(({ text }) => text ?? []).join(' ');
export const offered = (game) => game.run.phase.choices?.map(({ text }) => text);
