import { expect, onTestFinished, test, vi } from 'vitest';
import { startMonitoring } from '../../src/cli/monitoring.ts';
import { openDatabase, sqliteStore } from '../../src/platform/store/sqlite.ts';
import { eventually } from '../platform/discord/stage.ts';

async function monitor(change = {}) {
  const database = openDatabase(':memory:');
  onTestFinished(() => database.close());
  const store = { ...sqliteStore(database), ...change };
  const watched = { store, now: Date.now, log: { warn() {} }, isOnline: () => true, picturesPending: () => 3 };
  const { url, metrics } = await startMonitoring(watched, { host: '127.0.0.1', port: 0 });
  const status = async (path = '/healthz') => (await fetch(url + path)).status;
  return { database, url, metrics, status, watched };
}

test('a database that can be read but not written is unhealthy until it is mended', async () => {
  const { database, url, status } = await monitor();
  database.pragma('query_only = ON');
  const response = await fetch(`${url}/healthz`);
  expect([response.status, await response.json()]).toEqual([503, { ok: false, database: false, gateway: true }]);
  database.pragma('query_only = OFF');
  await eventually(async () => expect(await status()).toBe(200));
});

test('a database that hangs is asked once for many probes, and the other metrics still arrive', async () => {
  const commit = vi.fn(() => new Promise(() => {}));
  const { metrics, status } = await monitor({ commit, count: () => Promise.reject(new Error('Gone')) });
  const [text, ...statuses] = await Promise.all([metrics.text(), status(), status(), status()]);
  expect(statuses).toEqual([503, 503, 503]);
  expect(commit).toHaveBeenCalledTimes(1);
  expect(text).toContain('wanderhold_healthy{part="database"} 0');
  expect(text).toContain('wanderhold_pictures_pending 3');
  expect(text).not.toContain('wanderhold_games{');
});

test('names from outside make only so many series', async () => {
  const { metrics } = await monitor();
  for (let name = 0; name < 500; name++) metrics.began('press', String(name))();
  expect(await metrics.text()).toContain('wanderhold_answer_seconds_count{kind="press",name="other"} 300');
});

test('other paths are not found, and a port in use is one sentence', async () => {
  const { url, status, watched } = await monitor();
  expect(await status('/')).toBe(404);
  const address = { host: '127.0.0.1', port: Number(new URL(url).port) };
  await expect(startMonitoring(watched, address)).rejects.toThrow(/^Port .* already in use, so change METRICS_PORT/);
});
