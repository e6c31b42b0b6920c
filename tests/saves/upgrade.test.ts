import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { upgradeSaves } from '../../src/core/upgrade.ts';
import { act } from '../../src/features/adventure/play.ts';
import { eraseMember, exportMember } from '../../src/features/privacy/member-data.ts';
import { testServices } from '../core/services.ts';
import { sqliteDatabase } from '../platform/store/databases.ts';

async function released(sql = '') {
  const database = sqliteDatabase();
  const file = new Sqlite(database.settings.DATABASE_PATH);
  file
    .exec(readFileSync(new URL('schema-1-format-1.sql', import.meta.url), 'utf8'))
    .exec(sql)
    .close();
  const game = testServices(':memory:', { now: 1_800_000_001_000, ids: 1000, receipts: 1000 });
  game.services.store = await database.open();
  return { ...game, sql: database.sql };
}

test.each(["'{'", "json_set(body, '$.cells', json('[]'))"])(
  'a record whose map is %s stands, and its actions are kept',
  async (body) => {
    const { services, sql } = await released(`UPDATE documents SET body = ${body} WHERE key LIKE 'blueprint/%'`);
    await upgradeSaves(services);
    const bodies = async (like) =>
      (await sql(`SELECT body FROM documents WHERE key LIKE '${like}'`)).map((row) => JSON.parse(row.body));
    expect(await bodies('record/%')).toMatchObject([{ turns: 2 }]);
    expect(await bodies('set-aside/%/record/%')).toMatchObject([{ body: { replay: 'ee' } }]);
  },
);

test('a run that the earlier release saves after the upgrade goes on', async () => {
  const { services, sql, as } = await released();
  const [{ body }] = await sql("SELECT body FROM documents WHERE key = 'run/guild/fighter/classic'");
  await upgradeSaves(services);
  await sql(`UPDATE documents SET format = 1, body = '${body}' WHERE key = 'run/guild/fighter/classic'`);
  expect((await act(as('fighter'), { kind: 'fight', move: 'power' })).current.view.turn).toBe(
    JSON.parse(body).run.turn + 1,
  );
});

test('a damaged copy of a damaged run can still be erased', async () => {
  const key = 'unreadable-run/guild/miner/classic/3';
  const { services, as } =
    await released(`INSERT INTO documents VALUES ('${key}', 'guild', 1, 1, '["member/miner/guild"]', '"Zyx"');
    INSERT INTO tags VALUES ('member/miner/guild', '${key}')`);
  await upgradeSaves(services);
  expect(`${await exportMember(as('miner'))}`).toContain('Zyx');
  await eraseMember(as('miner'));
  expect(await services.store.tagged('member/miner/')).toEqual([]);
});
