import { error, excerpt, type Problem } from '../../problems.ts';
import { suggestWord, type Vocabulary } from './vocabulary.ts';

export interface LegendEntry {
  key: string;
  word: string;
  line?: number;
}

/** Words match in any case. Single characters do not, as `g` and `G` often stand for different things. */
export function legendKey(token: string): string {
  const key = token.trim().normalize().replaceAll('\ufe0f', '');
  return key.length > 1 ? key.toLowerCase() : key;
}

/** What the file's legend and the caller's say. Of two entries for one key, the later counts. */
export class Answers {
  readonly problems: Problem[] = [];
  readonly #exact = new Map<string, string>();
  readonly #folded = new Map<string, string>();
  readonly #used = new Set<string>();

  constructor(entries: readonly LegendEntry[], vocabulary: Vocabulary) {
    for (const { key, word, line } of new Map(entries.map((entry) => [entry.key, entry])).values()) {
      const meaning = word.trim() === '' ? undefined : vocabulary.wordFor(word.trim());
      if (meaning === undefined) {
        const values = { key: excerpt(key), word: excerpt(word), suggestion: suggestWord(word, vocabulary) };
        this.problems.push(error('legend-word', values, { line }));
      } else {
        this.#exact.set(key, meaning);
        this.#folded.set(legendKey(key), meaning);
      }
    }
  }

  get(key: string): string | undefined {
    if (this.#folded.size === 0) return undefined;
    const folded = legendKey(key);
    const word = this.#exact.get(key) ?? this.#folded.get(folded);
    if (word !== undefined) this.#used.add(folded);
    return word;
  }

  /** Whether the legend has the key, and nothing in the file has matched it. */
  isUnused(key: string): boolean {
    return this.#exact.has(key) && !this.#used.has(legendKey(key));
  }

  keys(): Iterable<string> {
    return this.#exact.keys();
  }
}
