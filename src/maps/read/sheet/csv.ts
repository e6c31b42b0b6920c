import { parse } from 'csv-parse/sync';
import { MAX_MAP_SIDE, MAX_TOKENS } from '../../limits.ts';
import { FileRefusal } from '../../problems.ts';
import type { Line } from '../file/text.ts';

const MAX_LINES_IN_FIELD = 10;

/**
 * One record's fields, at most `limit` of them. csv-parse gets a record at a time, because over a whole file it would
 * stop at a quote in a title, or join the rows between two cells that are `"`.
 */
export function splitFields(text: string, delimiter: string, limit: number): string[] {
  const fields = text.split(delimiter, limit);
  if (!text.includes('"')) return fields;
  try {
    const [record] = parse(text, { delimiter, record_delimiter: '\0', relax_quotes: true, trim: delimiter !== '\t' });
    return record?.slice(0, limit) ?? fields;
  } catch {
    // A quote that never closes is a character of the map.
    return fields;
  }
}

/** Rejoins the records that a line break inside quotes has split. */
export function joinQuotedLines(lines: readonly Line[], delimiter: string): Line[] {
  refuseQuoteFlood(lines);
  const records: Line[] = [];
  let next = 0;
  for (const [index, { line, text }] of lines.entries()) {
    if (index < next) continue;
    const following = opensField(text, delimiter) ? lines.slice(index + 1, index + MAX_LINES_IN_FIELD) : [];
    const rest = following.slice(0, following.findIndex((later) => hasOddQuotes(later.text)) + 1);
    records.push({ line, text: [text, ...rest.map((later) => later.text)].join(' ') });
    next = index + 1 + rest.length;
  }
  return records;
}

/** Quotes are the slow part of a CSV, and the largest map has only two for each cell. */
function refuseQuoteFlood(lines: readonly Line[]): void {
  let quotes = 0;
  for (const { line, text } of lines) {
    quotes += countQuotes(text);
    if (quotes > MAX_TOKENS) throw new FileRefusal('grid-too-large', { side: MAX_MAP_SIDE }, { line });
  }
}

function opensField(text: string, delimiter: string): boolean {
  const quote = text.lastIndexOf('"');
  const atStart = quote === 0 || text[quote - 1] === delimiter;
  return atStart && /^\p{L}/u.test(text.slice(quote + 1)) && hasOddQuotes(text);
}

function hasOddQuotes(text: string): boolean {
  return countQuotes(text) % 2 === 1;
}

function countQuotes(text: string): number {
  return text.split('"').length - 1;
}
