import { MAX_SOURCE_LENGTH, MAX_ZIP_FILES } from '../../limits.ts';
import { excerpt, FileRefusal, type Problem, readingFile } from '../../problems.ts';
import { decodeText } from '../file/text.ts';
import { ZipArchive } from '../file/zip.ts';
import { commonFolder, foldPath, isClutter } from './paths.ts';

/** One file of an adventure. It is unpacked only when it is read. */
export interface BundledFile {
  path: string;
  size: number;
  read(): Uint8Array;
}

/** The files that an adventure came in, in the order of their paths. */
export interface Bundle {
  files: BundledFile[];
  /** Whether it is one file that came with no zip, and so with no name. */
  isLone: boolean;
}

/** Workbooks and other documents are zips too. */
const DOCUMENT_PARTS = ['xl/workbook.xml', '[content_types].xml', 'meta-inf/manifest.xml'];
const LEAVES_THE_ZIP = /^\/|^[a-z]:|(?:^|\/)\.\.(?:\/|$)/i;
const MAX_PATH_LENGTH = 250;

/** Undefined for a zip that is one document. */
export function openBundle(bytes: Uint8Array): Bundle | undefined {
  const zip = new ZipArchive(bytes);
  if (DOCUMENT_PARTS.some((part) => zip.has(part))) return undefined;
  const stray = zip.listing.find(
    ({ path }) => path !== '/' && (LEAVES_THE_ZIP.test(path) || /\p{Cc}/u.test(path) || path.length > MAX_PATH_LENGTH),
  );
  if (stray) throw new FileRefusal('zip-path', { limit: MAX_PATH_LENGTH }, { file: excerpt(stray.path, 80) });
  const entries = zip.listing.filter(({ path }) => !path.endsWith('/') && !isClutter(path));
  if (entries.length > MAX_ZIP_FILES) throw new FileRefusal('zip-many-files', { limit: MAX_ZIP_FILES });

  const folder = commonFolder(entries.map(({ path }) => path));
  const files = entries.map(({ path: inZip, size }) => {
    const path = inZip.slice(folder.length);
    return { path, size, read: () => readingFile(path, () => zip.read(inZip) ?? new Uint8Array()) };
  });
  const twin = files.find(({ path }, index) =>
    files.slice(0, index).some((other) => foldPath(other.path) === foldPath(path)),
  );
  if (twin) throw new FileRefusal('name-twice', { name: excerpt(twin.path) }, { file: twin.path });
  return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), isLone: false };
}

export function loneBundle(bytes: Uint8Array, extension: string): Bundle {
  return { files: [{ path: `story.${extension}`, size: bytes.length, read: () => bytes }], isLone: true };
}

/** Takes the made-up name of a lone story off its problems. */
export function namelessIn({ isLone, files: [only] }: Bundle, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => (isLone && problem.file === only?.path ? { ...problem, file: undefined } : problem));
}

/** Reads an adventure's text files, the same from any editor, and holds them to one limit together. */
export class SourceTexts {
  readonly byPath = new Map<string, string>();
  readonly problems: Problem[] = [];
  #length = 0;

  read({ path, size, read }: BundledFile): string {
    // No encoding takes more than three bytes for what counts as one character.
    this.#refuseMoreThanLimit(path, size / 3);
    const { text, problems } = readingFile(path, () => decodeSource(read()));
    this.problems.push(...problems.map((problem) => ({ ...problem, file: path })));
    this.keep(path, text);
    return text;
  }

  keep(path: string, text: string): void {
    this.#refuseMoreThanLimit(path, text.length);
    this.#length += text.length;
    this.byPath.set(path, text);
  }

  #refuseMoreThanLimit(file: string, length: number): void {
    if (this.#length + length > MAX_SOURCE_LENGTH)
      throw new FileRefusal('story-too-long', { limit: MAX_SOURCE_LENGTH }, { file });
  }
}

/** Unlike a map, a file that a story includes may be empty. */
function decodeSource(bytes: Uint8Array): { text: string; problems: Problem[] } {
  try {
    const { text, problems } = decodeText(bytes);
    return { text: text.replace(/\r\n?/g, '\n').replace(/^\ufeff+/gm, ''), problems };
  } catch (thrown) {
    if (thrown instanceof FileRefusal && thrown.problem.code === 'empty-file') return { text: '', problems: [] };
    throw thrown;
  }
}
