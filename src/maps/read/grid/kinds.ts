import { isPlainMark, LIKENESSES, SYNONYMS } from '../meaning/vocabulary.ts';
import { NAMED_EMOJI, splitCharacters } from './dialects.ts';
import { type GridFormat, type GridRow, isSheet } from './grid.ts';

/**
 * A line of `prose` still joins the grid if its place and width fit, as a row of unknown words. A `comment` never
 * does.
 */
type Kind = 'cells' | 'prose' | 'comment';
export type JudgedRow = GridRow & { kind: Kind };
export type WordTest = (token: string) => boolean;

const SAMPLE_LENGTH = 200;
const SLASH_COMMENT = /^\s*"?\/\/(?:.*\p{L}{2}| .*[\p{L}\p{N}]|\s*$)/u;
const MARKED_COMMENT = /^\s*"?(?:#+|;+ |-- |%)[^#]*$/;
const LEGEND_ENTRY = /^\s*(?:[^\s,;]{1,3}(?:\s*(?:=|->|→)\s*|\s*:\s+)|[^\so0.-]\s+[-–]\s+)\p{L}{3}/u;

/** Tells rows of cells from the text around them, by their words alone. */
export function judgeRows(rows: readonly GridRow[], format: GridFormat, isKnown: WordTest): JudgedRow[] {
  const isStrange = format === 'packed' ? (): boolean => false : strangeWordTest(rows, isKnown);
  const kindOf = (row: GridRow, y: number): Kind => {
    const start = row.text.replace(NAMED_EMOJI, '🙂').slice(0, SAMPLE_LENGTH);
    if (SLASH_COMMENT.test(start) || (LEGEND_ENTRY.test(start) && !isDashedRow(rows, y))) return 'comment';
    const isMarked = MARKED_COMMENT.test(start);
    if (format === 'packed') {
      if (!readsAsWords(start, isKnown)) return 'cells';
      return isMarked ? 'comment' : 'prose';
    }
    const filled = row.tokens.filter((token) => token !== '');
    const strange = filled.filter(isStrange);
    if (isMarked && strange.length > 0 && !filled.some(isPlainMark)) return 'comment';
    if (row.tokens.length === 1)
      return filled.every((token) => isKnown(token) || isOneCharacter(token)) ? 'cells' : 'prose';
    // A line in which exactly half of the words are unknown is a title if the first of them has a capital.
    const doubt = strange.length * 2 + Number(/^\p{Lu}\p{Ll}/u.test(strange[0] ?? ''));
    if (doubt <= filled.length) return 'cells';
    return isSheet(format) && !readsAsHeading(row, filled, strange) ? 'cells' : 'prose';
  };
  return rows.map((row, y) => ({ ...row, kind: kindOf(row, y) }));
}

/** `S - goblin` reads like a legend, but is a row where it touches another as wide whose plain cells are dashes. */
function isDashedRow(rows: readonly GridRow[], y: number): boolean {
  const [above, row, below] = [rows[y - 1], rows[y], rows[y + 1]];
  if (row?.tokens[1] !== '-') return false;
  const touching = [row.afterGap ? undefined : above, below?.afterGap ? undefined : below];
  return touching.some(
    (other) =>
      other?.tokens.length === row.tokens.length && other.tokens.includes('-') && !LEGEND_ENTRY.test(other.text),
  );
}

/** A map's own words come back from row to row, and those of a title or a note do not. */
function strangeWordTest(rows: readonly GridRow[], isKnown: WordTest): WordTest {
  const firstRows = new Map<string, GridRow>();
  const repeated = new Set<string>();
  for (const row of rows) {
    for (const token of row.tokens) {
      const first = firstRows.get(token);
      if (first === undefined) firstRows.set(token, row);
      else if (first !== row) repeated.add(token);
    }
  }
  return (token) =>
    token.length > 1 &&
    (!repeated.has(token) || token.includes(' ')) &&
    /\p{L}/u.test(token.replace(NAMED_EMOJI, '')) &&
    !isKnown(token);
}

function isOneCharacter(token: string): boolean {
  return splitCharacters(token.slice(0, SAMPLE_LENGTH)).length === 1;
}

/** Among empty cells, one unknown word is more likely a cell than a title. */
function readsAsHeading(row: GridRow, filled: readonly string[], strange: readonly string[]): boolean {
  if (strange.some((token) => /\s|[:=]/.test(token))) return true;
  if (strange.length < filled.length) return false;
  // `Hero,,gem` is a row of another game's words, though `Forest` alone may well be a title.
  const meanings = strange.map((token) => SYNONYMS.get(token.toLowerCase()) ?? LIKENESSES.get(token.toLowerCase()));
  if (meanings.every(Boolean) && (meanings.length > 1 || meanings[0] === 'start')) return false;
  return strange.length === row.tokens.length || /^\p{Lu}\p{Ll}/u.test(row.tokens[0] ?? '');
}

function readsAsWords(text: string, isKnown: WordTest): boolean {
  const words = text.match(/\p{L}{3,}/gu) ?? [];
  const hasSpaces = /\S\s+\S/.test(text);
  const isSpoken = (word: string): boolean =>
    hasSpaces ? new Set(word).size >= 3 : /^\p{Lu}\p{Ll}+:?$/u.test(text.trim()) && new Set(word).size >= 4;
  return words.some((word) => isKnown(word) || isSpoken(word));
}
