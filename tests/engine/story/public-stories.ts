import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Compiler, CompilerOptions, Story as Ink } from 'inkjs/full';
import { Random } from '../../../src/engine/random.ts';

// Other people's stories cannot be kept in this repository. STORY_CORPUS names a folder of them.
const corpus = process.env.STORY_CORPUS;
export const hasStoryCorpus = Boolean(corpus && existsSync(corpus));
if (!hasStoryCorpus) console.warn('STORY_CORPUS names no folder, so the tests on public stories are skipped.');

const MAIN_FILES = { intercept: 'TheIntercept.ink', 'tsiolkov-sky': 'main.ink', innkeeper: 'story.ink' };
export const PUBLIC_STORIES = Object.keys(MAIN_FILES);

export const folderOfStory = (name) => join(corpus, name);

const compiledStories = new Map();

/** A public story as a `StoryBlueprint`, compiled by inkjs alone. */
export function publicStory(name) {
  if (!compiledStories.has(name)) {
    const read = (file) => readFileSync(join(folderOfStory(name), file), 'utf8').replace(/^\uFEFF/, '');
    const files = { ResolveInkFilename: (file) => file, LoadInkFileContents: read };
    const options = new CompilerOptions(MAIN_FILES[name], [], false, () => {}, files);
    compiledStories.set(name, new Compiler(read(MAIN_FILES[name]), options).Compile().ToJson());
  }
  return { ink: compiledStories.get(name), files: {}, endings: [], maps: {}, monsters: {}, items: {}, pictures: {} };
}

/**
 * Plays a story at random in inkjs alone, for so many presses or to an ending. For the opening and after each press it
 * yields the `lines` and the `choices`, and the `option` that it takes next, which is undefined at the last.
 * A `Game` whose seed is `${seed}` has the same `storySeed`.
 */
export function* playedByInk({ ink: json }, seed, presses = 400) {
  const [ink, random] = [new Ink(json), new Random(seed, 'presses')];
  ink.allowExternalFunctionFallbacks = true;
  ink.onError = (message, type) => {
    if (type === 2 && !message.includes('ran out of content')) throw new Error(message);
  };
  ink.state.storySeed = seed;
  for (let press = 0; ; press++) {
    const lines = [];
    while (ink.canContinue) lines.push(ink.Continue().trim());
    const choices = ink.currentChoices.map(({ text }) => text.trim());
    const option = choices.length > 0 && press < presses ? random.between(0, choices.length - 1) : undefined;
    yield { lines: lines.filter(Boolean), choices, option };
    if (option === undefined) return;
    ink.ChooseChoiceIndex(option);
  }
}
