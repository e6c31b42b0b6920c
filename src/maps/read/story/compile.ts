import { readFileSync } from 'node:fs';
import { Compiler, CompilerOptions } from 'inkjs/compiler/Compiler';
import { Story } from 'inkjs/engine/Story';
import { inkJson, withCommasEscaped } from '../../../engine/story/json.ts';
import { dataPath } from '../../../platform/runtime/data-path.ts';
import { MAX_COMPILED_LENGTH, MAX_REPEATS } from '../../limits.ts';
import { error, excerpt, FileRefusal, isError, note, type Problem } from '../../problems.ts';
import type { BundledFile, SourceTexts } from './bundle.ts';
import { findIncluded, includesIn, mainStoryOf } from './includes.ts';
import { fileNameOf, LIBRARY_FILE } from './paths.ts';
import { type Survey, surveyStory } from './survey.ts';

interface Compiled {
  /** The main story's path. */
  file: string;
  /** Missing if there are errors. */
  story?: { json: string; survey: Survey };
  problems: Problem[];
}

const INK_MESSAGE = /^(ERROR|WARNING|TODO):\s*(?:'(.*?)' )?(?:line (\d+): )?(.*)$/s;
const NEEDS_LIBRARY = /target not found: '-> (?:explore|fight|back|has|give|check|hero_name)'/;
const REASON_LENGTH = 300;
const OLDEST_VERSION = 18;

/** Takes ink files, or a story that was compiled elsewhere. */
export function compileStory(stories: readonly BundledFile[], texts: SourceTexts): Compiled {
  const [first, second] = stories;
  if (!first || !/\.json$/i.test(first.path))
    return compileInk(new Map(stories.map((file) => [file.path, texts.read(file)])));
  if (!second) return loadCompiledInk(first.path, texts.read(first));
  const files = excerpt(stories.map(({ path }) => path).join(', '), 200);
  throw new FileRefusal('many-stories', { files }, { file: second.path });
}

/** Compiles ink files, given by their paths. Nothing is read but them and the bot's own `wanderhold.ink`. */
function compileInk(texts: ReadonlyMap<string, string>): Compiled {
  const file = mainStoryOf(texts);
  const includer = new Includer(texts, file);
  const problems = new Map<string, Problem>();
  const report = (message: string): void => {
    const [, level = 'ERROR', name, line, reason = message] = INK_MESSAGE.exec(message) ?? [];
    const place = { file: includer.pathOf(name), line: line ? Number(line) : undefined };
    const values = { reason: excerpt(reason, REASON_LENGTH) };
    if (level === 'ERROR') problems.set(message, error('ink-error', values, place));
    if (level === 'WARNING') problems.set(message, note('ink-warning', values, place));
  };
  const compiler = new Compiler(texts.get(file) ?? '', new CompilerOptions(file, [], false, report, includer));
  let story: Story | undefined;
  try {
    story = compiler.Compile();
  } catch (thrown) {
    if (compiler.errors.length === 0) report(String(thrown));
    else if (includer.problems.length === 0) reportUnknownNames(compiler, report);
  }
  // Every knot of a missing file would be reported too.
  if (includer.problems.length > 0) return { file, problems: includer.problems };
  const found = [...problems.values()];
  if (!includer.hasLibrary && compiler.errors.some((message) => NEEDS_LIBRARY.test(message)))
    found.unshift(error('library-missing', {}, { file, line: 1 }));
  if (!story || found.some(isError)) return { file, problems: found };
  const json = withinLimit(
    inkJson((writer) => story.ToJson(writer)),
    file,
  );
  return { file, story: { json, survey: surveyStory(story, (name) => includer.pathOf(name)) }, problems: found };
}

/** The compiler stops after errors of syntax. Its next pass finds the rest, so that an author has them all at once. */
function reportUnknownNames(compiler: Compiler, report: (message: string) => void): void {
  try {
    compiler.parsedStory.ExportRuntime(report);
  } catch {
    // It may trip over what could not be parsed, and that is reported already.
  }
}

function loadCompiledInk(file: string, text: string): Compiled {
  const json = withinLimit(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1), file);
  const version = Number(/"inkVersion"\s*:\s*(\d+)/.exec(text)?.[1]);
  try {
    return { file, story: { json, survey: surveyStory(new Story(withCommasEscaped(json)), () => file) }, problems: [] };
  } catch (thrown) {
    const isOther = version < OLDEST_VERSION || version > Story.inkVersionCurrent;
    const problem = isOther
      ? error('ink-version', { version, oldest: OLDEST_VERSION, newest: Story.inkVersionCurrent }, { file })
      : error('ink-json', { reason: excerpt(String(thrown), 100) }, { file });
    return { file, problems: [problem] };
  }
}

function withinLimit(json: string, file: string): string {
  if (json.length <= MAX_COMPILED_LENGTH) return json;
  throw new FileRefusal('story-compiled-too-long', { limit: MAX_COMPILED_LENGTH }, { file });
}

/** Answers the compiler's requests for files. The compiler names a file as its `INCLUDE` does. */
class Includer {
  readonly problems: Problem[] = [];
  readonly #texts: ReadonlyMap<string, string>;
  readonly #main: string;
  readonly #paths = new Map<string, string>();
  readonly #loaded = new Set<string>();

  constructor(texts: ReadonlyMap<string, string>, main: string) {
    this.#texts = texts;
    this.#main = main;
  }

  get hasLibrary(): boolean {
    return this.#loaded.has(LIBRARY_FILE);
  }

  pathOf(name: string | null | undefined): string {
    return this.#paths.get(name ?? '') ?? this.#main;
  }

  ResolveInkFilename(name: string, source?: string | null): string {
    const file = this.pathOf(source);
    const path =
      fileNameOf(name) === LIBRARY_FILE
        ? LIBRARY_FILE
        : findIncluded(name, [this.#main, file], [...this.#texts.keys()]);
    if (path) {
      this.#paths.set(name, path);
    } else if (this.problems.length < MAX_REPEATS) {
      const line = includesIn(this.#texts.get(file) ?? '').find((each) => each.name === name)?.line;
      this.problems.push(error('include-missing', { name: excerpt(name, 80) }, { file, line }));
    }
    return path ?? '';
  }

  /** A file that is included twice counts once. */
  LoadInkFileContents(path: string): string {
    if (this.#loaded.has(path) || path === this.#main) return '';
    this.#loaded.add(path);
    return path === LIBRARY_FILE ? readFileSync(dataPath(LIBRARY_FILE), 'utf8') : (this.#texts.get(path) ?? '');
  }
}
