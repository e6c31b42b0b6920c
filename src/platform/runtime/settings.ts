import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { z } from 'zod';
import { readEnvFile } from './env-file.ts';

const MOST_SHARDS = 10_000;

/** Reads `[0,1]`, `0,1`, `0-3` or a mix of them, into rising order. Undefined if it is anything else. */
export function parseShardList(text: string): number[] | undefined {
  const shards = new Set<number>();
  for (const part of text.replace(/^\[(.*)\]$/, '$1').split(',')) {
    const [, from, to = from] = part.match(/^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$/) ?? [];
    if (from === undefined || Number(from) > Number(to) || Number(to) >= MOST_SHARDS) return undefined;
    for (let shard = Number(from); shard <= Number(to); shard++) shards.add(shard);
  }
  return [...shards].sort((a, b) => a - b);
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(min, error).max(max, error));
}

/** An address with no host, as for a Unix socket, is one that PostgreSQL takes and `URL` does not. */
function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\/[^#\n]*$/i.test(url) && URL.canParse(url.replace('@/', '@localhost/'));
}

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .refine((token) => /^[\w.-]+$/.test(token), 'must be the bot token alone, with no spaces or other text')
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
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
  DATABASE_URL: z
    .string()
    .refine(isPostgresUrl, 'must be like postgres://user:password@host/database, with # / ? in it as %23 %2F %3F')
    .optional(),
  SHARDS: z
    .string()
    .transform(parseShardList)
    .pipe(z.array(z.number(), 'must be a list such as 0,1 or a range such as 0-3'))
    .optional(),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
  PORT: wholeNumber(0, 65535).default(3000),
  METRICS_PORT: wholeNumber(0, 65535).optional(),
  METRICS_HOST: z
    .string()
    .refine((host) => isIP(host) > 0 || host === 'localhost', 'must be an address of this machine, such as 0.0.0.0')
    .default('127.0.0.1'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  PRIVACY_URL: z
    .url({ protocol: /^https?$/, normalize: true, error: 'must be an http or https address' })
    .max(500, 'must be at most 500 characters long')
    .optional(),
  DUEL_TURN_SECONDS: wholeNumber(1, 86_400).default(60),
  PRESSES_PER_SECOND: wholeNumber(0, 1_000_000).default(10),
});

/** `SHARDS` and `SHARD_COUNT` are both set or both not. */
export type Settings = z.infer<typeof schema>;

export const SETTING_NAMES = Object.keys(schema.shape);

function unquoted(value = ''): string {
  return value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/, '$1')
    .trim();
}

function refusal(faults: string[]): Error {
  return new Error([...new Set(faults)].map((fault) => `${fault}: correct it in .env or the environment.`).join('\n'));
}

/** Either setting alone means that this process serves every shard. */
function shardsOf({ SHARDS, SHARD_COUNT }: Settings): Pick<Settings, 'SHARDS' | 'SHARD_COUNT'> {
  const count = SHARD_COUNT ?? SHARDS?.length;
  if (count === undefined) return {};
  const highest = SHARDS?.at(-1) ?? 0;
  if (highest >= count)
    throw refusal([`SHARD_COUNT must be above ${highest}, the highest of SHARDS, as shards are numbered from 0`]);
  return { SHARDS: SHARDS ?? Array.from({ length: count }, (_, shard) => shard), SHARD_COUNT: count };
}

/** From the environment, and failing that from `.env` in the folder. Throws one sentence for each wrong setting. */
export function loadSettings(environment: NodeJS.ProcessEnv, folder: string): Settings {
  const given = { ...readEnvFile(resolve(folder, '.env')), ...environment };
  const { data, error } = schema.safeParse(
    Object.fromEntries(SETTING_NAMES.map((name) => [name, unquoted(given[name]) || undefined])),
  );
  if (error) throw refusal(error.issues.map(({ path, message }) => `${path.join()} ${message}`));
  return { ...data, ...shardsOf(data), DATABASE_PATH: resolve(folder, data.DATABASE_PATH) };
}

const HIDDEN = '[secret]';
/** Secrets that are known by their shape: a token in a route, an interaction's token, and a password in an address. */
const SHAPES = [
  /(?<=\/(?:interactions|webhooks)\/\d{1,20}\/)[^\s/?"']+/g,
  /aW50ZXJhY3Rpb246[\w-]+/g,
  /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/]+(?=@)/g,
];

export type Redact = (text: string) => string;

/** As written in the address, and as the driver reads it. */
function passwordsIn(address = ''): string[] {
  const written = [address.match(/^\w+:\/\/[^:/]*:([^/]*)@/)?.[1], address.match(/[?&]password=([^&]*)/)?.[1]];
  return written.flatMap((password) => (password ? [password, percentDecoded(password)] : []));
}

/** A backstop: nothing is meant to log a secret, but an error from a library can hold anything. */
export function redactorFor({ DISCORD_TOKEN, DATABASE_URL }: Pick<Settings, 'DISCORD_TOKEN' | 'DATABASE_URL'>): Redact {
  const secrets = [...(DISCORD_TOKEN ? [DISCORD_TOKEN] : []), ...passwordsIn(DATABASE_URL), ...SHAPES];
  return (text) => secrets.reduce<string>((safe, secret) => safe.replaceAll(secret, HIDDEN), text);
}
