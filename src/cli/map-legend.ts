import type { Legend } from '../maps/read/reading.ts';
import { printable } from './map-file.ts';

const PAIR = /\s*(.+?)\s*=\s*([\w.-]+)\s*(?:,\s*$|,|$)/gsy;

/** A key ends at the first `=` that a word and a comma follow, so `=` and `,` can be keys too. `\,` ends nothing. */
export function parseLegend(text = ''): Legend {
  const pairs = [...text.matchAll(PAIR)];
  if (pairs.map(([whole]) => whole).join('') !== text) {
    throw new Error(`--legend takes pairs such as "K=key,#=wall", and not "${printable(text)}".`);
  }
  return Object.fromEntries(pairs.map(([, key = '', word = '']) => [key.replaceAll('\\,', ','), word]));
}

/** What `parseLegend` reads. */
export function formatLegend(legend: Legend): string {
  return Object.entries(legend)
    .map(([key, word]) => `${key.replace(/(?<=.),/gs, '\\,')}=${word}`)
    .join(',');
}
