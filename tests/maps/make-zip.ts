import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';

export const FERRY_FOLDER = fileURLToPath(new URL('read/samples/ferry', import.meta.url));

export function filesOf(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

export function zipOf(files) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, file]) => [path, Buffer.from(file)]))),
  );
}
