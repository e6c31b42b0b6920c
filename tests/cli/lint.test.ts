import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const BIOME = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

const SHARED = ['src/engine', 'src/maps', 'src/pictures', 'src/content'];
const PLATFORM = ['src/platform/chat', 'src/platform/store', 'src/platform/discord', 'src/platform/playground'];
const BELOW_FEATURES = [...SHARED, 'src/core', 'src/platform/chat', 'src/platform/store'];
const DRIVERS = ['discord.js', 'better-sqlite3'];
const MAY_IMPORT = {
  'src/engine': [],
  'src/maps': SHARED,
  'src/pictures': SHARED,
  'src/content': SHARED,
  ...Object.fromEntries(PLATFORM.map((layer) => [layer, [...PLATFORM, ...DRIVERS]])),
  'src/core': BELOW_FEATURES,
  'src/features/raids': [...BELOW_FEATURES, 'src/features/raids/rules'],
  'src/features/raids/rules': [...BELOW_FEATURES, 'src/features/raids'],
  'src/features/duels': BELOW_FEATURES,
  commands: BELOW_FEATURES,
};

const LAYERS = Object.keys(MAY_IMPORT);

const using = (specifier) => `import { thing } from '${specifier}';\nexport const used = thing;\n`;
const pathTo = (target, from) =>
  DRIVERS.includes(target) ? target : `${posix.relative(from, target)}/thing.ts`.replace(/^(?!\.)\/?/, './');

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
  const pure = { file: 'src/engine/pure.ts', code: `${using('zod')}export const half = Math.floor(used / 2);\n` };
  const wiring = { file: 'src/app.ts', code: using('../commands/play.ts') };
  const fronts = ['index', 'controls'].flatMap((name) => [
    { file: `src/features/raids/${name}-user.ts`, code: using(`../duels/${name}.ts`) },
    { file: `src/features/raids/screens/${name}-user.ts`, code: using(`../../duels/${name}.ts`) },
  ]);
  const command = { file: 'commands/raid.ts', code: using('../src/features/raids/index.ts') };
  expect(lint([...imports.filter(({ isRight }) => isRight), pure, wiring, command, ...fronts])).toEqual({
    status: 0,
    refused: [],
  });
});

test('the linter refuses every other, however it is written', () => {
  const wrong = [
    ...imports.filter(({ isRight }) => !isRight),
    { file: 'src/engine/deep/er.ts', code: using('../../platform/store/deep/er.ts') },
    { file: 'src/engine/type.ts', code: "import type { A } from '../platform/store/store.ts';\nexport type B = A;\n" },
    { file: 'src/engine/export.ts', code: "export { thing } from '../platform/store/store.ts';\n" },
    { file: 'src/engine/late.ts', code: "export const store = await import('../platform/store/store.ts');\n" },
    { file: 'src/platform/chat/app-user.ts', code: using('../../app.ts') },
    { file: 'src/features/help/samples/rest.ts', code: using('@discordjs/rest') },
    { file: 'src/features/raids/deep-user.ts', code: using('../duels/rules/duel.ts') },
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
  const impure = codes.map((code, index) => ({ file: `src/engine/impure-${index}.ts`, code }));
  impure.push({ file: 'src/features/raids/rules/impure.ts', code: codes.at(-1) });
  expect(lint(impure)).toEqual(refusalOf(impure));
});
