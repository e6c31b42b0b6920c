import type { Position } from '../../../engine/run/geometry.ts';
import { MAX_REPEATS } from '../../limits.ts';
import { error, excerpt, note, type Place } from '../../problems.ts';
import { type Answers, legendKey } from '../meaning/answers.ts';
import type { UncheckedMap } from '../meaning/structure.ts';
import { guessWord, isPlainMark, PLAIN, type Vocabulary } from '../meaning/vocabulary.ts';
import type { Question } from '../reading.ts';
import { strokeTest } from './drawing.ts';
import { columnOf, type Grid, isSheet } from './grid.ts';
import { legendHints } from './skipped.ts';

/** The legend's key for a spreadsheet's empty cells. */
const EMPTY_CELL = 'empty cell';

interface Unknown {
  token: string;
  first: Position;
  count: number;
}

/** Turns a grid's tokens into map words, with one question for each token that is none. */
export function interpretGrid(grid: Grid, answers: Answers, vocabulary: Vocabulary): UncheckedMap {
  const unknowns = new Map<string, Unknown>();
  const isStroke = grid.isDrawing ? strokeTest(grid) : undefined;
  const cells = grid.rows.map(({ tokens }, y) =>
    Array.from({ length: grid.columns }, (_, x) => {
      const token = tokens[x] ?? '';
      const word =
        answers.get(token) ??
        (token === '' ? answers.get(EMPTY_CELL) : undefined) ??
        (isStroke?.({ x, y }) ? 'wall' : vocabulary.wordFor(token));
      if (word !== undefined) return word;
      const key = legendKey(token);
      const unknown = unknowns.get(key) ?? { token, first: { x, y }, count: 0 };
      unknown.count++;
      unknowns.set(key, unknown);
      return token;
    }),
  );
  const placeOf = (cell: Position): Place => {
    const row = grid.rows[cell.y];
    return row ? { line: row.line, column: columnOf(grid, row, cell.x), cell } : { cell };
  };

  const draft: UncheckedMap = { cells, questions: [], guesses: [], problems: [...grid.problems], placeOf };
  if (grid.isDrawing) draft.problems.push(note('lines-read', {}, { line: grid.rows[0]?.line }));

  const hints = legendHints(grid.skipped);
  const commonestFirst = [...unknowns.values()].sort((a, b) => b.count - a.count);
  const lacksGround = !cells.some((row) => row.includes(PLAIN));
  for (const [rank, { token, first, count }] of commonestFirst.slice(0, MAX_REPEATS).entries()) {
    const hint = hints.get(token);
    const hinted = hint === undefined ? undefined : guessWord(hint, vocabulary);
    const guess = plausible(hinted ?? guessWord(token, vocabulary), token, count);
    // The commonest letter of a map with no plain cell is its ground, whatever it is the initial of.
    const isGround = lacksGround && rank === 0 && count > 1 && !hinted && /^\p{L}$/u.test(token) && guess !== 'wall';
    const question: Question = { about: 'word', key: token, count, suggestion: isGround ? PLAIN : guess };
    draft.questions.push(question);
    draft.problems.push(
      error('unknown-word', { word: excerpt(token), count, suggestion: question.suggestion }, placeOf(first)),
    );
  }
  if (unknowns.size > MAX_REPEATS) draft.problems.push(note('more-questions', { count: unknowns.size - MAX_REPEATS }));
  const suggested = unknowns.size > 0 ? withSuggestions(cells, draft.questions, vocabulary) : undefined;

  const isAnswered = (answers.get('') ?? answers.get(EMPTY_CELL)) !== undefined;
  const rock = isSheet(grid.format) && !isAnswered ? emptyBesideFloor(grid, suggested ?? cells) : [];
  if (!rock[0]) return { ...draft, suggested };
  draft.questions.push({ about: 'word', key: EMPTY_CELL, count: rock.length, suggestion: 'wall' });
  draft.problems.push(error('unknown-empty', { key: EMPTY_CELL, count: rock.length }, placeOf(rock[0])));
  const walled = (suggested ?? cells).map((row, y) => row.map((word, x) => (grid.rows[y]?.tokens[x] ? word : 'wall')));
  return { ...draft, suggested: walled };
}

/** The empty cells of a sheet that has a word of its own for the floor. Its author may have left the rock empty. */
function emptyBesideFloor({ rows }: Grid, words: readonly string[][]): Position[] {
  const empty: Position[] = [];
  let [filled, floor] = [0, 0];
  for (const [y, { tokens }] of rows.entries()) {
    for (const [x, token] of tokens.entries()) {
      if (token === '') {
        empty.push({ x, y });
        continue;
      }
      if (isPlainMark(token)) return [];
      filled++;
      // A floor leads somewhere, unlike flowers that are dotted about a meadow.
      const isJoined = tokens[x - 1] || tokens[x + 1] || rows[y - 1]?.tokens[x] || rows[y + 1]?.tokens[x];
      if (isJoined && words[y]?.[x] === PLAIN) floor++;
    }
  }
  return floor > 1 && floor * 5 >= filled ? empty : [];
}

function withSuggestions(cells: string[][], questions: Question[], vocabulary: Vocabulary): string[][] {
  const suggestions = new Map(questions.map(({ key, suggestion }) => [legendKey(key), suggestion]));
  return cells.map((row) => row.map((word) => vocabulary.wordFor(word) ?? suggestions.get(legendKey(word)) ?? word));
}

/** Never suggests an answer that would only lead to the next error. */
function plausible(word: string | undefined, token: string, count: number): string {
  if (word === 'start' && count > 1) return token === '@' ? 'wall' : 'chest';
  if (word === 'portal' && count % 2 === 1) return PLAIN;
  return word ?? PLAIN;
}
