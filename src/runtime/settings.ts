import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const NO_POSTGRES =
  'PostgreSQL is not supported, as the game is saved in SQLite: remove DATABASE_URL from .env or the environment.';

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .refine((token) => /^[\x21-\x7e]+$/.test(token), 'must be the bot token alone, with no spaces or other text')
    .optional(),
  DISCORD_API_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  DATABASE_PATH: z
    .string()
    // A mangled path would quietly begin an empty game beside the real one.
    .refine(
      (path) => !/[\n\r]/.test(path),
      'must be in single quotes or none, as double ones turn \\n into a line break',
    )
    .refine((path) => !path.includes('\ufffd'), 'must be saved as UTF-8')
    .transform((path) => path.replace(/^~(?=[/\\])/, homedir))
    .default('wanderhold.db'),
  PORT: wholeNumber(0, 65535).default(3000),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  DUEL_TURN_SECONDS: wholeNumber(1, 86_400).default(60),
});

export type Settings = z.infer<typeof schema>;

/** Notepad and PowerShell save UTF-16, and mark it in the first two bytes. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}

function unquoted(value = ''): string {
  return value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/, '$1')
    .trim();
}

/** From the environment, and failing that from `.env` in the folder. Throws one sentence for each wrong setting. */
export function loadSettings(environment: NodeJS.ProcessEnv, folder: string): Settings {
  const file = resolve(folder, '.env');
  // Python's tools, and Docker when it mounts a missing file, make a folder of that name.
  const isThere = statSync(file, { throwIfNoEntry: false })?.isDirectory() === false;
  const saved = Object.entries(isThere ? parse(decode(readFileSync(file))) : {});
  const given = { ...Object.fromEntries(saved.map(([name, value]) => [name.toUpperCase(), value])), ...environment };
  const result = schema.safeParse(
    Object.fromEntries(Object.keys(schema.shape).map((name) => [name, unquoted(given[name]) || undefined])),
  );
  const wantsPostgres = /^postgres/i.test(unquoted(given.DATABASE_URL));
  if (result.success && !wantsPostgres)
    return { ...result.data, DATABASE_PATH: resolve(folder, result.data.DATABASE_PATH) };
  const faults = (result.error?.issues ?? []).map(
    ({ path, message }) => `${path.join()} ${message}: correct it in .env or the environment.`,
  );
  if (wantsPostgres) faults.push(NO_POSTGRES);
  throw new Error([...new Set(faults)].join('\n'));
}
