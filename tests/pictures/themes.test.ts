import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadThemes } from '../../src/pictures/themes.ts';
import { dataPath } from '../../src/platform/runtime/data-path.ts';

it('names the place of a mistake in the themes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'themes-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'themes.yaml');
  writeFileSync(path, readFileSync(dataPath('themes.yaml'), 'utf8').replace(/veil: .*/, 'veil: blue'));
  expect(() => loadThemes(path)).toThrow('meadow.veil');
});
