import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Position } from '../../engine/run/geometry.ts';
import type { Caption } from '../scene.ts';
import { drawable, READABLE, type Typeface } from './fonts.ts';
import { CREAM, INK } from './palette.ts';
import { brushFor, type Pen } from './pen.ts';

/** Half of this is what a phone shows. */
export const SMALLEST_TEXT = 22;

const LINE_HEIGHT = 1.05;
/** From the middle of a capital letter down to its baseline, as a share of the size. */
const HALF_CAPITAL = 0.36;

export interface TextStyle {
  /** The size that it has if there is room. */
  size: number;
  maxWidth: number;
  maxLines?: number;
  face?: Typeface;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  /** For text over scenery. */
  outlined?: boolean;
}

export interface FittedText {
  lines: string[];
  size: number;
  width: number;
}

const ruler = brushFor(createCanvas(1, 1));
const widths = new LRUCache<string, number>({ max: 5000 });
const fitted = new LRUCache<string, FittedText>({ max: 5000 });

export function textWidth(line: string, font: string): number {
  const key = `${font}|${line}`;
  let width = widths.get(key);
  if (width === undefined) {
    ruler.font = font;
    width = ruler.measureText(line).width;
    widths.set(key, width);
  }
  return width;
}

function fontOf(size: number, { face = READABLE }: TextStyle): string {
  return `${size}px ${face.families}`;
}

/** Makes words fit: by shrinking them, then by using more lines, and last by cutting them short. */
export function fitText(words: string | Caption, style: TextStyle): FittedText {
  const key = `${fontOf(style.size, style)} ${style.maxWidth} ${style.maxLines} ${JSON.stringify(words)}`;
  const known = fitted.get(key);
  if (known) return known;
  const fit = fitAfresh(drawable(words, style.face ?? READABLE), style);
  fitted.set(key, fit);
  return fit;
}

function fitAfresh(text: string, style: TextStyle): FittedText {
  const { maxWidth, maxLines = 1 } = style;
  const fullWidth = textWidth(text, fontOf(style.size, style));
  if (fullWidth <= maxWidth) return { lines: [text], size: style.size, width: fullWidth };

  const size = Math.max(SMALLEST_TEXT, Math.floor((style.size * maxWidth) / fullWidth));
  const measure = (line: string): number => textWidth(line, fontOf(size, style));
  const fits = (line: string): boolean => measure(line) <= maxWidth;
  const lines = wrap(text, maxLines, fits).map((line) => cut(line, fits));
  return { lines, size, width: Math.max(...lines.map(measure)) };
}

/** Writes words with their middle at the height of `at`, and returns their width. */
export function write(pen: Pen, words: string | Caption, at: Position, style: TextStyle): number {
  const { lines, size, width } = fitText(words, style);
  pen.font = fontOf(size, style);
  pen.textAlign = style.align ?? 'left';
  pen.fillStyle = style.colour ?? CREAM;
  pen.strokeStyle = INK;
  pen.lineWidth = 6;
  for (const [index, line] of lines.entries()) {
    const baseline = Math.round(at.y + size * (HALF_CAPITAL + LINE_HEIGHT * (index - (lines.length - 1) / 2)));
    if (style.outlined) pen.strokeText(line, at.x, baseline);
    pen.fillText(line, at.x, baseline);
  }
  return width;
}

function wrap(text: string, maxLines: number, fits: (line: string) => boolean): string[] {
  if (maxLines === 1 || fits(text)) return [text];
  const words = text.split(' ');
  let taken = 1;
  while (fits(words.slice(0, taken + 1).join(' '))) taken++;
  const rest = words.slice(taken).join(' ');
  return rest === '' ? [text] : [words.slice(0, taken).join(' '), ...wrap(rest, maxLines - 1, fits)];
}

function cut(line: string, fits: (line: string) => boolean): string {
  if (fits(line)) return line;
  // The letter that tells namesakes apart has to survive.
  const [letter = ''] = / \([A-Z]{1,2}\)$/.exec(line) ?? [];
  const shortened = (length: number): string => `${line.slice(0, length).trimEnd()}…${letter}`;
  let fitting = 0;
  let tooLong = line.length;
  while (tooLong - fitting > 1) {
    const middle = Math.floor((fitting + tooLong) / 2);
    if (fits(shortened(middle))) fitting = middle;
    else tooLong = middle;
  }
  return shortened(fitting);
}
