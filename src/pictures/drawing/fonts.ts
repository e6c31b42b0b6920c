import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { create, type Font } from 'fontkit';
import type { Caption } from '../scene.ts';

export interface Typeface {
  /** For `pen.font`: one family for each bundled file. */
  families: string;
  characters: ReadonlySet<string>;
}

interface FontFile {
  family: string;
  characters: string[];
}

function register(font: string, weight: number, script: string): FontFile {
  const path = `@fontsource/${font}/files/${font}-${script}-${weight}-normal.woff`;
  const woff = readFileSync(createRequire(import.meta.url).resolve(path));
  const family = `${font}-${script}`;
  if (!GlobalFonts.register(woff, family)) throw new Error(`The font ${path} could not be loaded`);
  // Stacked accents would climb out of their line, and control characters can reverse it.
  return { family, characters: charactersIn(woff).filter((character) => !/[\p{M}\p{C}]/u.test(character)) };
}

/** The canvas cannot tell what a font lacks: it quietly borrows from the host's fonts. */
function charactersIn(woff: Buffer): string[] {
  const font = create(woff) as Font;
  return font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)).map((code) => String.fromCodePoint(code));
}

function typeface(files: FontFile[]): Typeface {
  return {
    families: files.map(({ family }) => `"${family}"`).join(', '),
    characters: new Set(files.flatMap(({ characters }) => characters)),
  };
}

const cinzel = ['latin', 'latin-ext'].map((script) => register('cinzel', 900, script));
const inter = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'greek'].map((script) => register('inter', 800, script));

export const READABLE: Typeface = typeface(inter);
export const STATELY: Typeface = typeface([...cinzel, ...inter]);

/** One line that the typeface can draw in full. Where there is no fallback, what it lacks is left out. */
export function drawable(words: string | Caption, face: Typeface): string {
  const text = tidy(typeof words === 'string' ? words : words.text);
  const kept = [...text].filter((character) => face.characters.has(character)).join('');
  if (typeof words === 'string') return tidy(kept);
  return text !== '' && kept === text ? text : drawable(words.fallback, face);
}

function tidy(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}
