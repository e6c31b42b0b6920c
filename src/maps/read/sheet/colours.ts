import { MAX_MAP_SIDE } from '../../limits.ts';
import { type Attributes, readXml } from '../file/xml.ts';
import type { Grid } from '../grid/grid.ts';
import { isPlainMark } from '../meaning/vocabulary.ts';

// People also draw a map by colouring cells. Left empty, those would be plain, and the map would lose its walls.

/** Something for each cell of a sheet, by row and column, with holes where a cell has nothing. */
export type SheetCells = (string[] | undefined)[];

/** The colour that each of a workbook's cell styles fills with, as a key to compare. White and no fill are empty. */
export function readStyleColours(styles: Uint8Array): string[] {
  const fills: string[] = [];
  const colours: string[] = [];
  const open: string[] = [];
  let isPatterned = false;
  readXml(styles, {
    open(name, attributes): void {
      const section = open[1];
      open.push(name);
      if (section === 'cellXfs' && name === 'xf') colours.push(fills[Number(attributes.fillId)] ?? '');
      if (section !== 'fills') return;
      if (name === 'fill') fills.push('');
      if (name === 'patternFill') isPatterned = (attributes.patternType ?? 'none') !== 'none';
      // A pattern that names no colour is black.
      if (isPatterned && (name === 'patternFill' || name === 'fgColor')) fills.splice(-1, 1, colourKey(attributes));
    },
    close: () => open.pop(),
  });
  return colours;
}

function colourKey({ rgb, theme, indexed, tint = '0' }: Attributes): string {
  const base = rgb?.slice(-6).toUpperCase() ?? (theme ? `theme ${theme}` : `index ${indexed}`);
  const isWhite = ['FFFFFF', 'theme 0', 'index 1', 'index 9'].includes(base) && Number(tint) >= 0;
  return isWhite ? '' : `${base} ${Number(tint)}`;
}

/** Whether colour sets some of a grid's empty cells apart from its other plain ones. One colour for all is decoration. */
export function isDrawnInColour({ rows, columns, indent }: Grid, texts: SheetCells, colours: SheetCells): boolean {
  // The grid ends at the last row with text in it, but a drawing may go on below.
  const below = Array.from(colours.slice(texts.length, texts.length + MAX_MAP_SIDE), (_, y) => ({
    line: texts.length + y + 1,
    tokens: new Array<string>(columns).fill(''),
  }));
  const plain = [...rows, ...below].flatMap(({ line, tokens }) =>
    tokens.flatMap((token, x) => (isPlainMark(token) ? { token, colour: colours[line - 1]?.[indent + x] } : [])),
  );
  const hasColouredGap = plain.some(({ token, colour }) => token === '' && colour);
  return hasColouredGap && plain.some(({ colour }) => colour !== plain[0]?.colour);
}

/**
 * Writes a word for its colour into each empty, coloured cell, so that the author is asked what the colour is. The word
 * leads to the suggestion: a colour that something stands on is likely the floor, and any other a wall.
 */
export function withColourWords(texts: SheetCells, colours: SheetCells): SheetCells {
  const stoodOn = new Set(
    texts.flatMap((row = [], y) =>
      row.flatMap((text, x) => (/^\s*wa(?:ll|ter)\s*$/i.test(text) ? [] : colours[y]?.[x])),
    ),
  );
  const counts = { floor: 0, wall: 0 };
  const words = new Map<string, string>();
  const wordFor = (colour: string): string => {
    const kind = stoodOn.has(colour) ? 'floor' : 'wall';
    const word = words.get(colour) ?? `${kind}-colour-${++counts[kind]}`;
    words.set(colour, word);
    return word;
  };
  return Array.from({ length: Math.max(texts.length, colours.length) }, (_, y) => {
    const row = texts[y]?.slice() ?? [];
    colours[y]?.forEach((colour, x) => {
      row[x] ??= wordFor(colour);
    });
    return row;
  });
}
