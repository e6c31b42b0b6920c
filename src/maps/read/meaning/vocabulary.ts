import { PLACE_WORDS } from '../../../engine/run/blueprint.ts';

export const PLAIN = 'o';

const PLAIN_MARKS: ReadonlySet<string> = new Set(['o', 'O', '.', '-', '0', '']);

export function isPlainMark(token: string): boolean {
  return PLAIN_MARKS.has(token);
}

/** The words that a map's cells may hold. */
export class Vocabulary {
  readonly monsters: readonly string[];
  readonly words: readonly string[];
  readonly #lookUp: ReadonlySet<string>;

  constructor(monsters: readonly string[]) {
    this.#lookUp = new Set([...PLACE_WORDS, ...monsters]);
    this.words = [...this.#lookUp];
    this.monsters = this.words.slice(PLACE_WORDS.length);
  }

  has(token: string): boolean {
    return this.wordFor(token) !== undefined;
  }

  /** The map word that a token spells, in any case. */
  wordFor(token: string): string | undefined {
    if (isPlainMark(token)) return PLAIN;
    const word = token.toLowerCase();
    return this.#lookUp.has(word) ? word : undefined;
  }
}
