import { MAX_LINES, MAX_MAP_SIDE, MAX_TOKENS } from '../../limits.ts';
import { Refusal } from '../../problems.ts';
import { readXml } from '../file/xml.ts';

/** A title may be long, but nothing that a map needs is longer than this. */
const MAX_CELL_LENGTH = 600;

/** Collects the text inside `<v>` and `<t>`, leaving out the pronunciation that Excel keeps beside Japanese text. */
class CellText {
  #text = '';
  #isOpen = false;
  #isPhonetic = false;

  enter(name: string, isOpening: boolean): void {
    if (name === 'rPh') this.#isPhonetic = isOpening;
    this.#isOpen = isOpening && !this.#isPhonetic && (name === 't' || name === 'v');
  }

  add(text: string): void {
    if (this.#isOpen && this.#text.length < MAX_CELL_LENGTH) this.#text += text.slice(0, MAX_CELL_LENGTH);
  }

  take(): string {
    const text = this.#text.replace(/\s|_x000[9AD]_/g, ' ');
    this.#text = '';
    return text;
  }
}

export function readSharedStrings(bytes: Uint8Array): string[] {
  const strings: string[] = [];
  const content = new CellText();
  readXml(bytes, {
    open: (name) => content.enter(name, true),
    text: (text) => content.add(text),
    close(name): void {
      content.enter(name, false);
      if (name === 'si' && strings.push(content.take()) > MAX_TOKENS) {
        throw new Refusal('too-many-parts', { limit: MAX_TOKENS });
      }
    },
  });
  return strings;
}

/** A sheet's rows, with holes where rows and cells are empty. A formula counts as its last result. */
export function readWorksheet(bytes: Uint8Array, strings: readonly string[]): (string[] | undefined)[] {
  const rows: (string[] | undefined)[] = [];
  const content = new CellText();
  let [x, y, isShared] = [-1, -1, false];
  readXml(bytes, {
    open(name, { r: reference, t: type }): void {
      content.enter(name, true);
      if (name === 'row') [x, y] = [-1, /^[1-9]\d*$/.test(reference ?? '') ? Number(reference) - 1 : y + 1];
      if (name === 'c') [x, isShared] = [columnIndex(reference) ?? x + 1, type === 's'];
    },
    text: (text) => content.add(text),
    close(name): void {
      content.enter(name, false);
      if (name !== 'c') return;
      const written = content.take();
      const text = isShared && written !== '' ? strings[Number(written)] : written;
      if (text === undefined || y < 0) throw new Refusal('workbook-damaged');
      if (text.trim() === '') return;
      if (x > MAX_MAP_SIDE || y >= MAX_LINES)
        throw new Refusal('grid-too-large', { side: MAX_MAP_SIDE }, { line: y + 1 });
      const row = rows[y] ?? [];
      row[x] = text;
      rows[y] = row;
    },
  });
  return rows;
}

function columnIndex(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? '')?.[0];
  return letters ? [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}
