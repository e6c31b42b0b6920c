import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const BIOME = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

const MAY_IMPORT = {
  'src/game': [],
  'src/maps': ['src/game'],
  'src/content': ['src/game', 'src/maps'],
  'src/platform/store': ['better-sqlite3'],
  'src/sessions': ['src/game', 'src/maps', 'src/content', 'src/platform/store'],
  'src/platform/chat': [],
  'src/views': ['src/platform/chat', 'src/game', 'src/content'],
  commands: ['src/platform/chat', 'src/sessions', 'src/views', 'src/game'],
  'src/core/jobs': ['src/platform/chat', 'src/sessions', 'src/views'],
  'src/platform/discord': ['src/platform/chat', 'discord.js'],
  'src/platform/playground': ['src/platform/chat'],
  'src/platform/runtime': [],
};
const LAYERS = Object.keys(MAY_IMPORT);
const DRIVERS = ['discord.js', 'better-sqlite3'];

const using = (specifier) => `import { thing } from '${specifier}';\nexport const used = thing;\n`;
const pathTo = (target, from) => (DRIVERS.includes(target) ? target : `./${posix.relative(from, target)}/thing.ts`);

const imports = LAYERS.flatMap((layer) =>
  [...LAYERS, 'src/cli', ...DRIVERS].map((target) => ({
    file: `${layer}/uses-${posix.basename(target)}.ts`,
    code: using(pathTo(target, layer)),
    isRight: target === layer || MAY_IMPORT[layer].includes(target),
  })),
);

/** Lints the files in a copy of the project that holds nothing else, and gives those that drew an error. */
function lint(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'wanderhold-lint-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['biome.json', '.gitignore']) {
    copyFileSync(new URL(`../../${name}`, import.meta.url), join(folder, name));
  }
  for (const { file, code } of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const args = [BIOME, 'lint', '--reporter=github', '--max-diagnostics=none', '.'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  const errors = [...stdout.matchAll(/^::error title=lint\/[\w/]+,file=([^,]+)/gm)];
  const paths = new Set(errors.map(([, path]) => resolve(folder, decodeURIComponent(path))));
  return { status, refused: files.map(({ file }) => file).filter((file) => paths.has(join(folder, file))) };
}

const refusalOf = (files) => ({ status: 1, refused: files.map(({ file }) => file) });

test('the linter passes every import that the layers allow', () => {
  const pure = { file: 'src/game/pure.ts', code: `${using('zod')}export const half = Math.floor(used / 2);\n` };
  const wiring = { file: 'src/app.ts', code: using('../commands/index.ts') };
  expect(lint([...imports.filter(({ isRight }) => isRight), pure, wiring])).toEqual({ status: 0, refused: [] });
});

test('the linter refuses every other, however it is written', () => {
  const wrong = [
    ...imports.filter(({ isRight }) => !isRight),
    { file: 'src/game/deep/er.ts', code: using('../../store/deep/er.ts') },
    { file: 'src/game/type.ts', code: "import type { A } from '../store/store.ts';\nexport type B = A;\n" },
    { file: 'src/game/export.ts', code: "export { thing } from '../store/store.ts';\n" },
    { file: 'src/game/late.ts', code: "export const store = await import('../store/store.ts');\n" },
    { file: 'src/platform/chat/app-user.ts', code: using('../app.ts') },
    { file: 'src/views/rest.ts', code: using('@discordjs/rest') },
    { file: 'src/cli/commands-user.ts', code: using('../../commands/index.ts') },
    { file: 'src/app.ts', code: using('discord.js') },
  ];
  expect(lint(wrong)).toEqual(refusalOf(wrong));
});

test('the linter keeps clocks, chance and I/O out of the rules', () => {
  const values = [
    'Math.random()',
    'Date.now()',
    'new Date()',
    'performance.now()',
    'crypto.randomUUID()',
    'process.env',
  ];
  const codes = [
    using('node:fs'),
    using('fs'),
    using('node:fs/promises'),
    ...values.map((value) => `export const value = ${value};\n`),
  ];
  const impure = codes.map((code, index) => ({ file: `src/game/impure-${index}.ts`, code }));
  expect(lint(impure)).toEqual(refusalOf(impure));
});
