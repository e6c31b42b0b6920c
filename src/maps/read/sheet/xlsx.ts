import { posix } from 'node:path';
import { MAX_FILE_BYTES, MAX_MAP_SIDE } from '../../limits.ts';
import { clip, note, Refusal } from '../../problems.ts';
import { type Attributes, readXml } from '../file/xml.ts';
import type { Problem } from '../reading.ts';
import { readSharedStrings, readWorksheet } from './worksheet.ts';
import { ZipArchive } from './zip.ts';

const MAX_ELEMENTS = 1000;
const MAX_SHEETS_TRIED = 10;

export interface Sheet {
  /** Tab-separated, with one line for each row. */
  text: string;
  problems: Problem[];
}

/**
 * The visible sheets that hold anything, each read only when it is asked for. read-excel-file is not used because it
 * cannot tell a hidden sheet, and runs out of memory on one cell in a sheet's far corner.
 */
export function* readWorkbook(bytes: Uint8Array): Generator<Sheet> {
  try {
    yield* readSheets(new ZipArchive(bytes));
  } catch (thrown) {
    // A line of the XML inside would mean nothing to the author.
    throw thrown instanceof Refusal && thrown.problem.code === 'xml-syntax' ? new Refusal('workbook-damaged') : thrown;
  }
}

function* readSheets(zip: ZipArchive): Generator<Sheet> {
  const elementsOf = (path: string, wanted: string): Attributes[] => {
    const found: Attributes[] = [];
    const part = zip.read(path);
    if (!part) throw new Refusal('archive');
    readXml(part, {
      open(name, attributes): void {
        if (name === wanted && found.length < MAX_ELEMENTS) found.push(attributes);
      },
    });
    return found;
  };
  const sheets = elementsOf('xl/workbook.xml', 'sheet').filter(({ state = 'visible' }) => state === 'visible');
  const links = elementsOf('xl/_rels/workbook.xml.rels', 'Relationship');
  const readPaths = new Set<string>();
  const follow = (link: Attributes | undefined): Uint8Array | undefined => {
    const path = posix
      .resolve('/xl', link?.Target ?? '')
      .slice(1)
      .toLowerCase();
    if (readPaths.has(path)) return undefined;
    readPaths.add(path);
    return zip.read(path);
  };

  const shared = follow(links.find(({ Type }) => Type?.endsWith('/sharedStrings')));
  const strings = shared ? readSharedStrings(shared) : [];
  for (const sheet of sheets.slice(0, MAX_SHEETS_TRIED)) {
    const id = Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1];
    const part = follow(links.find(({ Id }) => Id === id));
    const rows = part ? readWorksheet(part, strings) : [];
    if (rows.length === 0) continue;
    const problems =
      sheets.length > 1 ? [note('sheet-chosen', { name: clip(sheet.name ?? ''), count: sheets.length })] : [];
    yield { text: toTabbedText(rows), problems };
  }
}

function toTabbedText(rows: readonly (string[] | undefined)[]): string {
  const width = Math.max(...Array.from(rows, (row) => row?.length ?? 0));
  const quote = (cell: string): string => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
  let length = 0;
  return Array.from(rows, (row) => {
    const line = Array.from({ length: width }, (_, x) => quote(row?.[x] ?? '')).join('\t');
    length += line.length;
    if (length > MAX_FILE_BYTES) throw new Refusal('grid-too-large', { side: MAX_MAP_SIDE });
    return line;
  }).join('\n');
}
