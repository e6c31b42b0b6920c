import { type Line, splitLines } from './file/lines.ts';
import { refuseForeignFile } from './file/signature.ts';
import { decodeText } from './file/text.ts';
import type { Dialect } from './grid/dialects.ts';
import { findGrid } from './grid/find.ts';
import type { Grid } from './grid/grid.ts';
import { MAX_FILE_BYTES, MEBIBYTE } from './limits.ts';
import { Vocabulary } from './meaning/vocabulary.ts';
import { Refusal } from './problems.ts';
import type { Problem } from './reading.ts';
import { takeFrontMatter } from './settings/front-matter.ts';
import type { Settings } from './settings/settings.ts';

/** What a file holds, whatever its format, before any meaning. */
export type Source = { settings: Settings; problems: Problem[] } & { grid: Grid };

/** Judges a file by its contents. The monsters' words only help to tell a grid from the text around it. */
export function openSource(bytes: Uint8Array, monsters: readonly string[]): Source {
  if (bytes.length > MAX_FILE_BYTES) throw new Refusal('file-too-large', { limit: MAX_FILE_BYTES / MEBIBYTE });
  refuseForeignFile(bytes);

  const { text, problems } = decodeText(bytes);
  return { ...openGrid(splitLines(text), monsters), problems };
}

function openGrid(
  lines: readonly Line[],
  monsters: readonly string[],
  dialect?: Dialect,
): { settings: Settings; grid: Grid } {
  const { settings, rest } = takeFrontMatter(lines);
  const ownWords = [
    ...settings.monsters.map(({ word }) => word),
    ...settings.legend.map(({ key }) => key.toLowerCase()),
  ];
  const vocabulary = new Vocabulary([...monsters, ...ownWords]);
  return { settings, grid: findGrid(rest, (token) => vocabulary.wordFor(token) !== undefined, dialect) };
}
