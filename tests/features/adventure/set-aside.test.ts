import { expect, test } from 'vitest';
import { SAVE_FORMAT } from '../../../src/core/documents.ts';
import { transact } from '../../../src/core/transaction.ts';
import { upgradeSaves } from '../../../src/core/upgrade.ts';
import { createHero } from '../../../src/features/adventure/heroes.ts';
import { PLAYER } from '../../../src/features/adventure/players.ts';
import { accept, challenge } from '../../../src/features/duels/challenges.ts';
import { MATCH } from '../../../src/features/duels/matches.ts';
import { eraseMember, exportMember } from '../../../src/features/privacy/member-data.ts';
import { testServices } from '../../core/services.ts';
import { commitOf } from '../../platform/store/commits.ts';

const VENUE = { channelId: 'channel', locale: 'en-US', allowed: { embeds: true, files: true } };

async function start() {
  const game = testServices();
  const { as, database } = game;
  for (const name of ['ada', 'bo']) await createHero(as(name), { name, class: 'queen' });
  return {
    ...game,
    spoil: (keys, change = `body = '{"Zyx'`) =>
      expect(database.prepare(`UPDATE documents SET ${change} WHERE key LIKE ?`).run(keys).changes).toBe(1),
    kept: () =>
      database.prepare("SELECT body FROM documents WHERE key LIKE 'set-aside/%'").pluck().all().map(JSON.parse),
    exported: async (name) => String(await exportMember(as(name))),
  };
}

test('only a damaged document is set aside, and it is exported and erased with its member', async () => {
  const { as, spoil, kept, exported, services } = await start();
  spoil('player/%/ada');
  const setAside = (id) => transact(as(id), (tx) => tx.setAside(PLAYER, id));
  expect([await setAside('ada'), await setAside('ada'), await setAside('bo')]).toEqual([true, false, false]);
  expect(kept()).toMatchObject([{ key: 'player/guild/ada', body: '{"Zyx' }]);
  expect(await services.store.count('player/')).toBe(1);
  expect(await exported('ada')).toContain('Zyx');
  await eraseMember(as('ada'));
  expect(kept()).toEqual([]);
});

test('a shared document that is set aside shows neither member the other, and goes with either', async () => {
  const { as, spoil, kept, exported } = await start();
  const { id } = await challenge(as('ada'), { opponent: { id: 'bo' }, stake: 0, mode: 'rated' }, VENUE);
  await accept(as('bo'), id);
  spoil('match/%');
  await transact(as('ada'), (tx) => tx.setAside(MATCH, id));
  expect(await exported('bo')).toContain('set-aside');
  expect(await exported('bo')).not.toContain('Zyx');
  await eraseMember(as('bo'));
  expect(kept()).toEqual([]);
});

test("a newer release's document is neither set aside nor taken for an absent one", async () => {
  const { as, spoil, kept } = await start();
  spoil('player/%/ada', `format = ${SAVE_FORMAT + 1}`);
  await expect(transact(as('ada'), (tx) => tx.setAside(PLAYER, 'ada'))).rejects.toThrow('newer Wanderhold');
  await expect(transact(as('ada'), (tx) => tx.peek(PLAYER, 'ada'))).rejects.toThrow('newer Wanderhold');
  expect(kept()).toEqual([]);
});

test('a run that the first release set aside is exported and erased', async () => {
  const { as, services, exported } = await start();
  const key = 'unreadable-run/guild/ada/classic/3';
  const body = { memberId: 'ada', format: 1, body: '{"Zyx' };
  await services.store.commit(commitOf({ writes: [{ key, format: 1, body, tags: ['member/ada/guild'] }] }));
  await upgradeSaves(services);
  expect(await services.store.read(key)).toBeUndefined();
  expect((await services.store.read('set-aside/guild/run/ada/classic/3')).body).toMatchObject({
    key: 'run/guild/ada/classic',
    body: '{"Zyx',
  });
  expect(await exported('ada')).toContain('Zyx');
  await eraseMember(as('ada'));
  expect(await services.store.count('set-aside/')).toBe(0);
});
