import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { dataPath } from './files.ts';

const DEFAULT_LANGUAGE = 'en';

export type Values = Record<string, string | number>;

/** Everything that a player reads, in one language: the Fluent files of one folder in `data/locales`. */
export class Words {
  readonly ids: readonly string[];
  readonly #bundle: FluentBundle;
  readonly #lists: Intl.ListFormat;

  constructor(language: string) {
    const files = readdirSync(dataPath('locales', language)).filter((name) => name.endsWith('.ftl'));
    const source = files.sort().map((name) => readFileSync(dataPath('locales', language, name), 'utf8'));
    const resource = new FluentResource(source.join('\n'));
    this.ids = resource.body.map(({ id }) => id);
    this.#bundle = new FluentBundle(language, { useIsolating: false });
    this.#lists = new Intl.ListFormat(language);
    const [error] = this.#bundle.addResource(resource);
    if (error) throw new Error(`data/locales/${language} is not valid: ${error.message}`);
  }

  /** `id` is a message, or `message.attribute`. */
  has(id: string): boolean {
    return this.#pattern(id) !== undefined;
  }

  /** Throws if the message or one of its variables is missing. */
  say(id: string, values?: Values): string {
    const pattern = this.#pattern(id);
    if (pattern === undefined) throw new Error(`The catalogue has no message "${id}"`);
    return this.#bundle.formatPattern(pattern, values);
  }

  /** The message or one of its attributes, by turns, so that what happens often does not always read the same. */
  vary(id: string, turn: number, values?: Values): string {
    const attributes = Object.keys(this.#bundle.getMessage(id)?.attributes ?? {});
    const attribute = attributes[turn % (attributes.length + 1)];
    return this.say(attribute ? `${id}.${attribute}` : id, values);
  }

  /** A message that holds several items between bars. */
  items(id: string): string[] {
    return this.say(id)
      .split('|')
      .map((item) => item.trim());
  }

  /** "a, b, and c". */
  list(items: string[]): string {
    return this.#lists.format(items);
  }

  #pattern(id: string): Parameters<FluentBundle['formatPattern']>[0] | undefined {
    const [name = '', attribute] = id.split('.');
    const message = this.#bundle.getMessage(name);
    return (attribute ? message?.attributes[attribute] : message?.value) ?? undefined;
  }
}

export class Catalogue {
  readonly default: Words = new Words(DEFAULT_LANGUAGE);
  readonly #others = new Map(
    readdirSync(dataPath('locales'), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== DEFAULT_LANGUAGE)
      .map(({ name }) => [name, new Words(name)]),
  );

  readonly languages: { code: string; name: string }[] = [DEFAULT_LANGUAGE, ...this.#others.keys()].map((code) => ({
    code,
    name: new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code,
  }));

  /** The words for a Discord locale such as `en-GB`. */
  for(locale: string): Words {
    return this.#others.get(locale.split('-')[0] ?? '') ?? this.default;
  }
}
