import { readFileSync } from 'node:fs';
import { parse, YAMLError } from 'yaml';
import { z } from 'zod';
import { dataPath } from '../platform/runtime/data-path.ts';

/** Throws an error that names the file and each wrong value in it. */
export function validated<T>(file: string, schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new Error(`data/${file} is not valid:\n${z.prettifyError(result.error)}`);
  return result.data;
}

export function readYaml<T>(file: string, schema: z.ZodType<T>): T {
  try {
    return validated(file, schema, parse(readFileSync(dataPath(file), 'utf8')));
  } catch (error) {
    throw error instanceof YAMLError ? new Error(`data/${file} is not valid:\n${error.message}`) : error;
  }
}
