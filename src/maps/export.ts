import { zipSync } from 'fflate';
import { Document, Scalar, visit } from 'yaml';
import type { StoryBlueprint } from '../engine/run/adventure.ts';
import type { Blueprint } from '../engine/run/blueprint.ts';
import { storyFormatOf } from './read/story/detect.ts';
import { pictureStem } from './read/story/paths.ts';

/** Fixed, so that one adventure always gives one file. */
const ZIP_DATE = '2000-01-02T00:00:00';
/** Text that needs no quotes, and that nothing between an export and the next load would tidy. */
const SIMPLE_TEXT = /^[\p{L}\d][\p{L}\d ,.'!?-]*$/u;
const HIDDEN_CHARACTER = /[^\P{Z} ]|[^\P{Cc}\n]|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu;

/** Writes a map as front matter and an aligned grid. Reading the result gives an equal blueprint. */
export function exportMap({ cells, ...settings }: Blueprint): string {
  const columns = cells[0]?.length ?? 0;
  const widths = Array.from({ length: columns }, (_, x) => Math.max(...cells.map((row) => row[x]?.length ?? 0)));
  const rows = cells.map((row) =>
    row
      .map((word, x) => word.padEnd(widths[x] ?? 0))
      .join(' ')
      .trimEnd(),
  );
  return `---\n${frontMatter(settings)}---\n${cells.length} ${columns}\n${rows.join('\n')}\n`;
}

function frontMatter(settings: Omit<Blueprint, 'cells'>): string {
  // An empty goal says something, unlike an empty story or list of riddles.
  const isSaid = ([key, value]: [string, unknown]): boolean =>
    key === 'goal' || !/^(\{\}|\[\])$/.test(JSON.stringify(value));
  const document = new Document(Object.fromEntries(Object.entries(settings).filter(isSaid)), {
    aliasDuplicateObjects: false,
  });
  visit(document, {
    Scalar(_, node): void {
      if (typeof node.value === 'string' && !SIMPLE_TEXT.test(node.value)) node.type = Scalar.QUOTE_DOUBLE;
    },
    Seq(_, node): void {
      node.flow = node.items.every((item) => item instanceof Scalar);
    },
  });
  const text = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });
  return text.replace(HIDDEN_CHARACTER, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Gives back a story's source: a lone file as such, and anything more as a zip. Reading it gives the same adventure. */
export function exportStory({ files, pictures }: StoryBlueprint): { extension: string; bytes: Buffer } {
  const parts = [
    ...Object.entries(files).map(([path, text]) => [path, Buffer.from(text)] as const),
    ...Object.entries(pictures).map(
      ([name, jpeg]) => [`${pictureStem(name)}.jpg`, Buffer.from(jpeg, 'base64')] as const,
    ),
  ];
  const [only] = parts;
  // A story that is only prose can be told from other text by nothing but its name in a zip.
  const extension = only && parts.length === 1 ? storyFormatOf(only[1], []) : undefined;
  if (only && extension) return { extension, bytes: only[1] };
  return { extension: 'zip', bytes: Buffer.from(zipSync(Object.fromEntries(parts), { mtime: ZIP_DATE })) };
}
