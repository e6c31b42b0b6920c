import { z } from 'zod';
import { error, excerpt, type Place, type Problem } from '../../problems.ts';
import { nearest } from '../meaning/vocabulary.ts';
import { spellKey, spellOut } from './shorthand.ts';
import type { Written } from './yaml.ts';

/** Other names for keys, wherever the schema has the key. */
const KEY_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    title: 'name',
    wraps: 'wrap',
    goals: 'goal',
    armor: 'armour',
    arm: 'armour',
    str: 'strength',
    int: 'intelligence',
    hp: 'health',
    answer: 'answers',
    decoy: 'decoys',
    description: 'text',
    kind: 'is',
    type: 'is',
    need: 'needs',
    requires: 'needs',
    contains: 'holds',
    a: 'attack',
    g: 'guard',
    f: 'feint',
    p: 'power',
  }),
);

export const TRUTH_SPELLINGS: ReadonlyMap<string, boolean> = new Map([
  ...['true', 'yes', 'y', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', 'off', '0'].map((word) => [word, false] as const),
]);

export type SettingPath = readonly PropertyKey[];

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
  writtenAt(path: SettingPath): Written | undefined {
    return this.#seen.get(path.join('.'));
  }

  lineAt(path: SettingPath): number | undefined {
    return this.writtenAt(path)?.line ?? (path.length > 0 ? this.lineAt(path.slice(0, -1)) : undefined);
  }

  conform(original: Written, schema: z.core.$ZodType, path: SettingPath = []): unknown {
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
    if (!(schema.keyType instanceof z.ZodEnum)) return this.#conformRecord(value, schema.valueType, path);
    const shape = Object.fromEntries(schema.keyType.options.map((key) => [key, schema.valueType]));
    return this.#conformObject(value, shape, path);
  }

  #conformRecord(
    entries: Map<string, Written>,
    schema: z.core.$ZodType,
    path: SettingPath,
  ): Record<string, unknown> | undefined {
    const result = new Map<string, unknown>();
    for (const [name, item] of entries) {
      const key = spellKey(path.join('.'), name);
      // Of two monsters that differ only in their capitals, the later has always counted.
      if (result.has(key) && path[0] !== 'monsters')
        this.problems.push(error('setting-twice', { key: excerpt(key) }, { line: item.line }));
      result.set(key, this.conform(item, schema, [...path, key]));
    }
    return result.size > 0 ? Object.fromEntries(result) : undefined;
  }

  #conformObject(entries: Map<string, Written>, shape: z.core.$ZodShape, path: SettingPath): Record<string, unknown> {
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
            ? error('setting-misspelt', { key: excerpt(name), suggestion }, place)
            : error('setting-unknown', { key: excerpt(name), choices: keys.join(', ') }, place),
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

/** Puts what the schema objects to in an author's terms. */
export function describeIssue(issue: z.core.$ZodIssue, conformer: Conformer): Problem {
  const steps = issue.path.map((step) => (typeof step === 'number' ? String(step + 1) : excerpt(String(step))));
  const key = steps.join(' > ');
  const place = { line: conformer.lineAt(issue.path) };
  const written = conformer.writtenAt(issue.path)?.value;
  const value = typeof written === 'string' ? excerpt(written) : '…';

  switch (issue.code) {
    case 'invalid_type':
      if (written === undefined) return error('setting-missing', { key, field: steps.at(-1) ?? key }, place);
      if (steps.at(-1) === 'tells') return error('tells-form', { key }, place);
      return error('setting-type', { key, expected: issue.expected }, place);
    case 'invalid_value': {
      if (written === undefined) return error('setting-missing', { key, field: steps.at(-1) ?? key }, place);
      const choices = issue.values.map(String);
      const values = { key: steps[0] === 'things' ? key : (steps[0] ?? key), value, choices: choices.join(', ') };
      const suggestion = nearest(value, choices);
      if (!suggestion) return error('setting-not-a-choice', values, place);
      return error('setting-choice', { ...values, suggestion }, place);
    }
    case 'too_big':
      return error('setting-too-big', { key, kind: issue.origin, limit: Number(issue.maximum) }, place);
    case 'too_small':
      return error('setting-too-small', { key, kind: issue.origin, limit: Number(issue.minimum) }, place);
    case 'invalid_key':
      return describeKey(steps[0], steps.at(-1) ?? key, place);
    case 'invalid_format':
      if (steps[0] === 'things') return error('own-word', { word: value }, place);
      return error('setting-invalid', { key, field: steps.at(-1) ?? key, reason: issue.message }, place);
    default:
      return error('setting-invalid', { key, field: steps.at(-1) ?? key, reason: issue.message }, place);
  }
}

function describeKey(setting: string | undefined, word: string, place: Place): Problem {
  if (setting === 'monsters') return error('monster-word', { word }, place);
  if (setting === 'places') return error('place-range', { range: word }, place);
  return setting === 'scenes' ? error('scene-word', { word }, place) : error('own-word', { word }, place);
}
