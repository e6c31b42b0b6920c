import { z } from 'zod';
import { TASK_KINDS } from '../../../engine/run/blueprint.ts';
import { error, excerpt, type Problem } from '../../problems.ts';
import { nearest } from '../meaning/vocabulary.ts';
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
  }),
);

export const TRUTH_SPELLINGS: ReadonlyMap<string, boolean> = new Map([
  ...['true', 'yes', 'y', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', 'off', '0'].map((word) => [word, false] as const),
]);

/** Rewrites the short ways of saying a setting into the schema's way. `path` is like `monsters.troll.looks`. */
function spellOut(path: string, written: Written): Written {
  const { value, line } = written;
  if (path === 'goal') return spellOutGoal(written);
  if (typeof value !== 'string') return written;
  if (path === 'story') return { line, value: new Map([['intro', written]]) };
  if (/^monsters\.[^.]+\.habits$/.test(path)) return { line, value: value.toUpperCase().replace(/[\s,]/g, '') };
  if (/^monsters\.[^.]+\.looks$/.test(path)) return { line, value: value.toLowerCase() };
  return written;
}

function spellOutGoal(written: Written): Written {
  const items = Array.isArray(written.value) ? written.value : [written];
  const kinds = items.flatMap(({ value, line }): Written[] => {
    if (typeof value !== 'string') return [{ value, line }];
    const words = value
      .toLowerCase()
      .split(/[\s,+&]+/, 20)
      .filter((word) => !['', 'and', 'then', 'the'].includes(word));
    if (words.length === 1 && ['all', 'everything'].includes(words[0] ?? ''))
      return TASK_KINDS.map((kind) => ({ value: kind, line }));
    // The castle is always the end of a map that has one, so naming it adds no kind of task.
    return words
      .filter((word) => !['castle', 'none', 'all'].includes(word))
      .map((word) => ({ value: TASK_KINDS.find((kind) => `${kind}s` === word) ?? word, line }));
  });
  return { line: written.line, value: kinds };
}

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
      return error('setting-type', { key, expected: issue.expected }, place);
    case 'invalid_value': {
      const choices = issue.values.map(String);
      const values = { key: steps[0] ?? key, value, choices: choices.join(', ') };
      const suggestion = nearest(value, choices);
      if (!suggestion) return error('setting-not-a-choice', values, place);
      return error('setting-choice', { ...values, suggestion }, place);
    }
    case 'too_big':
      return error('setting-too-big', { key, kind: issue.origin, limit: Number(issue.maximum) }, place);
    case 'too_small':
      return error('setting-too-small', { key, kind: issue.origin, limit: Number(issue.minimum) }, place);
    case 'invalid_key':
      return error('monster-word', { word: steps.at(-1) ?? key }, place);
    default:
      return error('setting-invalid', { key, field: steps.at(-1) ?? key, reason: issue.message }, place);
  }
}
