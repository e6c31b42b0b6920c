import { readdirSync, readFileSync } from 'node:fs';
import { FluentResource } from '@fluent/bundle';
import { dataPath } from '../../src/platform/runtime/data-path.ts';

export function sourceOf(language) {
  const files = readdirSync(dataPath('locales', language)).filter((name) => name.endsWith('.ftl'));
  return files.map((name) => readFileSync(dataPath('locales', language, name), 'utf8')).join('\n');
}

/** A language's own messages and attributes as Fluent parses them, by `id` or `id.attribute`. */
export function patternsIn(language) {
  const entries = new FluentResource(sourceOf(language)).body.flatMap(({ id, value, attributes }) => [
    [id, value],
    ...Object.entries(attributes).map(([name, pattern]) => [`${id}.${name}`, pattern]),
  ]);
  return new Map(entries.filter(([, pattern]) => pattern !== null));
}
