import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launchPlayground, wanderhold } from './wanderhold.ts';

test.each([
  [[], {}, /Usage/],
  [['batle'], {}, /unknown command.*battle/s],
  [['battle', '--sed', '7'], {}, /unknown option/],
  [['battle', '--seed'], {}, /--seed/],
  [['battle', '--json', '--seed', '1.5'], {}, /--seed takes a whole number/],
  [['start'], { PORT: 'abc' }, /PORT must be/],
  [['start'], { PORT: '0', DATABASE_PATH: '.' }, /cannot be opened.*DATABASE_PATH/],
])('%j with %j fails on standard error, without a stack', async (args, env, error) => {
  const { status, stdout, stderr } = await wanderhold(args, env);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(error);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  ['--help', /start.*battle/s],
  ['--version', /^\d+\.\d+\.\d+/],
])('%s succeeds', async (option, text) => {
  expect(await wanderhold([option])).toEqual({ status: 0, stdout: expect.stringMatching(text), stderr: '' });
});

test('with no token, start serves the playground, saves where it was run, keeps its port, and stops cleanly', async () => {
  const { url, folder, child, ended } = await launchPlayground();
  const { hostname, port } = new URL(url);
  expect([hostname, (await fetch(url)).status]).toEqual(['127.0.0.1', 200]);
  expect(existsSync(join(folder, 'wanderhold.db'))).toBe(true);

  const second = await wanderhold(['start'], { PORT: port });
  expect(second).toMatchObject({ status: 1, stderr: expect.stringMatching(/already in use.*PORT/) });

  child.kill('SIGINT');
  expect(await ended).toEqual({ status: 0, stdout: expect.stringContaining('DISCORD_TOKEN'), stderr: '' });
  expect(existsSync(join(folder, 'wanderhold.db-wal'))).toBe(false);
});
