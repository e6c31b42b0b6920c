import { unescape as percentDecoded } from 'node:querystring';
import type { Settings } from './settings.ts';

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
