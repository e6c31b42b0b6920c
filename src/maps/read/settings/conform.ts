import { z } from 'zod';
import { clip, error } from '../../problems.ts';
import { nearest } from '../meaning/suggest.ts';
import type { Problem } from '../reading.ts';
import { KEY_SPELLINGS, spellOut, TRUTH_SPELLINGS } from './spellings.ts';
import type { Written } from './tree.ts';

type Path = readonly PropertyKey[];

/** Turns written settings into the types that a schema asks for, and leaves judging the values to the schema. */
export class Conformer {
  readonly problems: Problem[] = [];
  readonly #seen = new Map<string, Written>();
  readonly #otherKeys: readonly string[];

  /** `otherKeys` are top-level keys that are read elsewhere, and are only needed for suggestions. */
  constructor(otherKeys: readonly string[]) {
    this.#otherKeys = otherKeys;
  }

  /** What was written at a path of the result, if anything. */
  writtenAt(path: Path): Written | undefined {
    return this.#seen.get(path.join('.'));
  }

  lineAt(path: Path): number | undefined {
    return this.writtenAt(path)?.line ?? (path.length > 0 ? this.lineAt(path.slice(0, -1)) : undefined);
  }

  conform(original: Written, schema: z.core.$ZodType, path: Path = []): unknown {
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
      return original.value === '' ? undefined : this.conform(original, schema.unwrap(), path);
    }
    const written = spellOut(path.join('.'), original);
    const { value } = written;
    this.#seen.set(path.join('.'), written);

    if (schema instanceof z.ZodArray) {
      const items = Array.isArray(value) ? value : [written];
      return items.map((item, index) => this.conform(item, schema.element, [...path, index]));
    }
    if (typeof value === 'string') return conformText(value, schema);
    if (Array.isArray(value)) return [];
    if (schema instanceof z.ZodObject) return this.#conformObject(value, schema.shape, path);
    if (!(schema instanceof z.ZodRecord)) return {};
    return Object.fromEntries(
      [...value].map(([name, item]) => {
        const key = name.toLowerCase();
        return [key, this.conform(item, schema.valueType, [...path, key])];
      }),
    );
  }

  #conformObject(entries: Map<string, Written>, shape: z.core.$ZodShape, path: Path): Record<string, unknown> {
    const fields = new Map(Object.entries(shape));
    const result = new Map<string, unknown>();
    for (const [name, item] of entries) {
      const lower = name.toLowerCase();
      const key = fields.has(lower) ? lower : (KEY_SPELLINGS.get(lower) ?? lower);
      const field = fields.get(key);
      const place = { line: item.line };
      if (!field) {
        const keys = [...fields.keys(), ...(path.length === 0 ? this.#otherKeys : [])];
        const suggestion = nearest(name, keys);
        this.problems.push(
          suggestion
            ? error('setting-misspelt', { key: clip(name), suggestion }, place)
            : error('setting-unknown', { key: clip(name), choices: keys.join(', ') }, place),
        );
      } else if (result.has(key)) {
        this.problems.push(error('setting-twice', { key }, place));
      } else {
        result.set(key, this.conform(item, field, [...path, key]));
      }
    }
    return Object.fromEntries([...result].filter(([, value]) => value !== undefined));
  }
}

function conformText(text: string, schema: z.core.$ZodType): unknown {
  const word = text.trim().toLowerCase();
  if (schema instanceof z.ZodBoolean) return TRUTH_SPELLINGS.get(word) ?? text;
  if (schema instanceof z.ZodNumber) return /^[+-]?\d{1,9}(\.\d+)?$/.test(word) ? Number(word) : text;
  if (schema instanceof z.ZodEnum) return word;
  return text;
}
