import { cellName, type Position } from '../../../engine/run/geometry.ts';
import { MAX_REPEATS } from '../../limits.ts';
import { error, excerpt, note, type Place, type Problem } from '../../problems.ts';
import type { Answers } from '../meaning/answers.ts';
import type { UncheckedMap } from '../meaning/structure.ts';
import { PLAIN, type Vocabulary } from '../meaning/vocabulary.ts';
import type { Question } from '../reading.ts';
import type { CellBox } from './model.ts';

/** The cells that a Tiled map's layers and objects are painted on, and what is said and asked on the way. */
export class Canvas {
  readonly bounds: CellBox;
  readonly answers: Answers;
  readonly vocabulary: Vocabulary;
  /** In reading order. */
  readonly words: string[];
  readonly problems: Problem[] = [];
  readonly #guesses = new Map<string, Question>();
  readonly #questions = new Map<
    string,
    { question: Question; code: string; values: Problem['values']; place: Place }
  >();

  constructor(bounds: CellBox, answers: Answers, vocabulary: Vocabulary) {
    this.bounds = bounds;
    this.answers = answers;
    this.vocabulary = vocabulary;
    this.words = new Array<string>(bounds.width * bounds.height).fill(PLAIN);
  }

  /** The index in `words` of a cell at Tiled's coordinates, or -1 outside the map. */
  indexAt(tiledX: number, tiledY: number): number {
    const x = tiledX - this.bounds.x;
    const y = tiledY - this.bounds.y;
    return x >= 0 && y >= 0 && x < this.bounds.width && y < this.bounds.height ? y * this.bounds.width + x : -1;
  }

  cellAt(index: number): Position {
    return { x: index % this.bounds.width, y: Math.floor(index / this.bounds.width) };
  }

  nameAt(index: number): string {
    return cellName(this.cellAt(index));
  }

  get hasQuestions(): boolean {
    return this.#questions.size > 0;
  }

  /** One answer settles everything with the same key, so it is asked for once. */
  ask(code: string, question: Question, place: Place, values: Problem['values'] = {}): void {
    const asked = this.#questions.get(question.key);
    if (asked) asked.question.count += question.count;
    else this.#questions.set(question.key, { question, code, values, place });
  }

  /** Records an inference that a legend entry with the same key would override. */
  guess(guess: Question): void {
    const earlier = this.#guesses.get(guess.key);
    if (earlier) earlier.count += guess.count;
    else this.#guesses.set(guess.key, guess);
  }

  toDraft(): UncheckedMap {
    const { width, height } = this.bounds;
    const all = [...this.#questions.values()].sort((a, b) => b.question.count - a.question.count);
    const asked = all.slice(0, MAX_REPEATS);
    const problems = asked.map(({ question: { key, count, suggestion }, code, values, place }) =>
      error(code, { ...values, key: excerpt(key), count, suggestion }, place),
    );
    if (all.length > asked.length) problems.push(note('more-questions', { count: all.length - asked.length }));
    // What was taken for decoration is the least likely to have spoilt the map.
    const guesses = [...this.#guesses.values()]
      .filter(({ key }) => !this.#questions.has(key))
      .sort((a, b) => Number(a.suggestion === PLAIN) - Number(b.suggestion === PLAIN));
    return {
      cells: Array.from({ length: height }, (_, y) => this.words.slice(y * width, (y + 1) * width)),
      questions: asked.map(({ question }) => question),
      guesses: guesses.slice(0, MAX_REPEATS),
      problems: [...problems, ...this.problems],
      placeOf: (cell) => ({ cell }),
    };
  }
}

export function isBlocking(word: string | undefined): boolean {
  return word === 'wall' || word === 'water';
}
