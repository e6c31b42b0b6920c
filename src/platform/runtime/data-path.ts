import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Found through package.json, because this file lies one folder deeper once it is built.
const packageRoot = dirname(createRequire(import.meta.url).resolve('#package'));

export function dataPath(...parts: string[]): string {
  return join(packageRoot, 'data', ...parts);
}
