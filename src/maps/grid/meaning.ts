import type { Position } from '../../game/adventure/geometry.ts';
import { MAX_REPEATS } from '../limits.ts';
import { type Answers, legendKey } from '../meaning/answers.ts';
import type { Draft } from '../meaning/draft.ts';
import { guessWord } from '../meaning/suggest.ts';
import { PLAIN, type Vocabulary } from '../meaning/vocabulary.ts';
import { clip, error, note, type Place } from '../problems.ts';
import type { Question } from '../reading.ts';
import { columnOf, type Grid } from './grid.ts';
import { legendHints } from './skipped.ts';

interface Unknown {
  token: string;
  first: Position;
  count: number;
}

/** Turns a grid's tokens into map words, with one question for each token that is none. */
export function interpretGrid(grid: Grid, answers: Answers, vocabulary: Vocabulary): Draft {
  const unknowns = new Map<string, Unknown>();
  const cells = grid.rows.map(({ tokens }, y) =>
    Array.from({ length: grid.columns }, (_, x) => {
      const token = tokens[x] ?? '';
      const word = answers.get(token) ?? vocabulary.wordFor(token);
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

  const draft: Draft = { cells, questions: [], guesses: [], problems: [...grid.problems], placeOf };
  if (unknowns.size === 0) return draft;

  const hints = legendHints(grid.skipped);
  const commonestFirst = [...unknowns.values()].sort((a, b) => b.count - a.count);
  const lacksGround = !cells.some((row) => row.includes(PLAIN));
  for (const [rank, { token, first, count }] of commonestFirst.slice(0, MAX_REPEATS).entries()) {
    const hint = hints.get(token);
    const hinted = hint === undefined ? undefined : guessWord(hint, vocabulary);
    const guess = plausible(hinted ?? guessWord(token, vocabulary), count);
    // The commonest letter of a map with no plain cell is its ground, whatever it is the initial of.
    const isGround = lacksGround && rank === 0 && count > 1 && !hinted && /^\p{L}$/u.test(token) && guess !== 'wall';
    const question: Question = { about: 'word', key: token, count, suggestion: isGround ? PLAIN : guess };
    draft.questions.push(question);
    draft.problems.push(
      error('unknown-word', { word: clip(token), count, suggestion: question.suggestion }, placeOf(first)),
    );
  }
  if (unknowns.size > MAX_REPEATS) draft.problems.push(note('more-questions', { count: unknowns.size - MAX_REPEATS }));
  return { ...draft, suggested: withSuggestions(cells, draft.questions, vocabulary) };
}

function withSuggestions(cells: string[][], questions: Question[], vocabulary: Vocabulary): string[][] {
  const suggestions = new Map(questions.map(({ key, suggestion }) => [legendKey(key), suggestion]));
  return cells.map((row) => row.map((word) => vocabulary.wordFor(word) ?? suggestions.get(legendKey(word)) ?? word));
}

/** Never suggests an answer that would only lead to the next error. */
function plausible(word: string | undefined, count: number): string {
  if (word === 'start' && count > 1) return 'chest';
  if (word === 'portal' && count % 2 === 1) return PLAIN;
  return word ?? PLAIN;
}
