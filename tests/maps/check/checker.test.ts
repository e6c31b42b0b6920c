import { expect, it, vi } from 'vitest';
import { CHECKS_PER_SERVER, createChecker } from '../../../src/maps/check/checker.ts';
import { content } from '../../core/services.ts';
import { check } from '../check-file.ts';

const FILE = Buffer.from('start o castle');
const WON = check(FILE);
const checkerGiving = (run) => createChecker({ run }, content.rules);

it("caps one server's running checks, and not another's", async () => {
  const ends = [];
  const checker = checkerGiving(() => new Promise((resolve) => ends.push(() => resolve({ latest: WON }))));
  const running = Array.from({ length: CHECKS_PER_SERVER }, () => checker('alpha', FILE, {}));
  expect(await checker('alpha', FILE, {})).toBe('busy');
  running.push(checker('beta', FILE, {}));
  for (const end of ends) end();
  expect(await Promise.all(running)).not.toContain('busy');
});

it('frees the place of a check that throws', async () => {
  const checker = checkerGiving(() => Promise.reject(new Error('broken')));
  for (let n = 0; n <= CHECKS_PER_SERVER; n++) await expect(checker('alpha', FILE, {})).rejects.toThrow('broken');
});

it('fails on a thread that ends without a word', async () => {
  await expect(checkerGiving(async () => ({}))('alpha', FILE, {})).rejects.toThrow('without a result');
});

it.each(['time', 'memory'])('says that %s stopped it, with as much as was known', async (stoppedBy) => {
  const after = (latest) => checkerGiving(async () => ({ latest, stoppedBy }))('alpha', FILE, {});
  const problems = [{ code: `check-${stoppedBy}` }];
  expect(await after(undefined)).toMatchObject({ verdict: 'invalid', problems });
  expect(await after({ ...WON, verdict: 'unknown' })).toMatchObject({ verdict: 'unknown', cells: WON.cells, problems });
  expect(await after(WON)).toEqual(WON);
});

it('proves a file once for each legend and way of mending, but tries a stopped check again', async () => {
  const run = vi.fn(async () => ({ latest: WON }));
  run.mockResolvedValueOnce({ stoppedBy: 'time' });
  const checker = checkerGiving(run);
  for (let n = 0; n < 3; n++) await checker('alpha', FILE, {});
  expect(run).toHaveBeenCalledTimes(2);
  await checker('alpha', FILE, { o: 'wall' });
  await checker('alpha', FILE, {}, true);
  await checker('alpha', Buffer.from('start castle'), {});
  expect(run).toHaveBeenCalledTimes(5);
});
