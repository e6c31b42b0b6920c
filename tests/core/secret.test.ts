import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { keyedValue } from '../../src/core/secret.ts';
import { testServices } from './services.ts';

test('a keyed value depends on the database, the purpose and the subject', async () => {
  const [one, other] = [testServices().services, testServices().services];
  const values = [
    await keyedValue(one, 'daily', 'a'),
    await keyedValue(one, 'daily', 'b'),
    await keyedValue(one, 'dail', 'ya'),
    await keyedValue(other, 'daily', 'a'),
  ];
  expect(new Set(values).size).toBe(4);
  expect(await keyedValue(one, 'daily', 'a')).toBe(values[0]);
});

test('two processes that make the secret at once end up with the same one', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wanderhold-secret-'));
  const both = [0, 1].map(() => testServices(join(folder, 'game.db')).services);
  onTestFinished(async () => {
    for (const { store } of both) await store.close();
    rmSync(folder, { recursive: true });
  });
  const ask = () => Promise.all(both.map((services) => keyedValue(services, 'daily', 'a')));
  expect(new Set([...(await ask()), ...(await ask())]).size).toBe(1);
});
