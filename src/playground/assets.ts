import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { Refusal } from './guards.ts';

// Found through package.json, because this file lies one folder deeper once it is built.
const CLIENT_FOLDER = join(dirname(createRequire(import.meta.url).resolve('#package')), 'dist', 'client');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** One file of the built page. Only plain names are looked up, so no path leads out of its folder. */
export async function readAsset(path: string): Promise<{ type: string; bytes: Buffer }> {
  const name = path === '/' ? 'index.html' : path.slice(1);
  const type = /^[\w-]+\.\w+$/.test(name) ? TYPES[extname(name)] : undefined;
  const bytes = type && (await readFile(join(CLIENT_FOLDER, name)).catch(() => undefined));
  if (!type || !bytes) throw new Refusal(404, 'There is no such page.');
  return { type, bytes };
}
