import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { inspectStore } from '../../../src/platform/store/inspect.ts';
import { SCHEMA_VERSION } from '../../../src/platform/store/migrations.ts';
import { POSTGRES_STEPS } from '../../../src/platform/store/postgres/schema.ts';
import { openPostgres } from '../../../src/platform/store/postgres.ts';
import { MINT } from '../../../src/platform/store/store.ts';
import { commitOf, pay, write } from './commits.ts';
import { describeStore } from './contract.ts';
import { dump, unbalanced } from './databases.ts';
import { describeWithPostgres } from './with-postgres.ts';

test('both databases have the same number of steps', () => {
  expect(POSTGRES_STEPS).toHaveLength(SCHEMA_VERSION);
});

describeWithPostgres('PostgreSQL', (postgresDatabase, server) => {
  describeStore('the store', async () => {
    const database = await postgresDatabase();
    // A default that the store must not inherit.
    await database.sql("ALTER ROLE wanderhold SET default_transaction_isolation = 'repeatable read'");
    return database;
  });

  test('processes that start together make the schema once, and upgrade it once, after a copy', async () => {
    const { open, sql, settings } = await postgresDatabase();
    const [store] = await Promise.all([open(), open(), open()]);
    await store.commit(commitOf({ writes: [write('a', 1)] }));
    const steps = [...POSTGRES_STEPS, "UPDATE documents SET body = body || '0'"];
    const upgraded = await Promise.all([0, 1, 2].map(() => openPostgres(settings.DATABASE_URL, {}, steps)));
    await Promise.all(upgraded.map((each) => each.close()));
    expect(await sql('SELECT body FROM documents')).toEqual([{ body: '10' }]);
    expect(await sql(`SELECT body FROM schema_${SCHEMA_VERSION}_documents`)).toEqual([{ body: '1' }]);

    const copies = () => sql("SELECT FROM pg_tables WHERE tablename LIKE 'schema%'");
    await sql('CREATE TABLE schema_of_my_own ()');
    await store.pruneUpgradeCopies(Date.now() - 3_600_000);
    expect(await copies()).toHaveLength(8);
    await store.pruneUpgradeCopies(Date.now() + 1);
    expect(await copies()).toHaveLength(1);
  });

  test('a step that fails changes nothing, and a newer schema is refused untouched', async () => {
    const database = await postgresDatabase();
    await (await database.open()).commit(commitOf({ writes: [write('a', 1)] }));
    const before = await dump(database);
    const steps = [...POSTGRES_STEPS, 'DELETE FROM documents; SELECT 1 / 0'];
    await expect(openPostgres(database.settings.DATABASE_URL, {}, steps)).rejects.toThrow('division by zero');
    await database.sql('UPDATE wanderhold SET schema_version = 99');
    await expect(database.open()).rejects.toThrow(/newer Wanderhold.*DATABASE_URL/);
    expect(await dump(database)).toBe(before);
    expect(await database.sql('TABLE wanderhold')).toEqual([{ schema_version: 99 }]);
  });

  test('a wrong password, database or encoding is one sentence, without the password', async () => {
    const url = (await postgresDatabase("ENCODING 'LATIN1' TEMPLATE template0")).settings.DATABASE_URL;
    const { password } = server();
    const refusals = await Promise.all(
      [url.replace(password, `${password}x`), `${url}x`, url].map((each) => openPostgres(each).catch(String)),
    );
    expect(refusals).toEqual(
      ['authentication failed', 'does not exist', 'has to be UTF8'].map((why) => expect.stringContaining(why)),
    );
    expect(refusals.join()).not.toContain(password);
  });

  test('an inspection makes nothing, and finds a game, a newer one, and a user who may not write', async () => {
    const { open, sql, settings } = await postgresDatabase();
    const where = expect.stringMatching(/^PostgreSQL at 127.0.0.1:\d+\/game\d+$/);
    for (const _ of [1, 2]) expect(await inspectStore(settings)).toEqual({ where, exists: false });
    await open();
    expect(await inspectStore(settings)).toEqual({ where, exists: true });
    await sql('UPDATE wanderhold SET schema_version = 99');
    await expect(inspectStore(settings)).rejects.toThrow('newer Wanderhold');
    await sql(`CREATE ROLE guest LOGIN PASSWORD '${server().password}'; REVOKE CREATE ON SCHEMA public FROM PUBLIC`);
    const DATABASE_URL = settings.DATABASE_URL.replace('wanderhold', 'guest');
    await expect(inspectStore({ ...settings, DATABASE_URL })).rejects.toThrow('may not make tables');
  });

  test('a locked table makes a commit fail as busy, and it works once the lock is gone', async () => {
    const { open, settings } = await postgresDatabase();
    const [store, rival] = [await open(), new pg.Client(settings.DATABASE_URL)];
    await rival.connect();
    onTestFinished(() => rival.end());
    await rival.query('BEGIN; LOCK ledger');
    const commit = commitOf({ expected: { a: 0 }, writes: [write('a', 1)], transfers: [pay(MINT, 'ada', 1)] });
    await expect(store.commit(commit)).rejects.toMatchObject({ name: 'StoreUnavailable', reason: 'busy' });
    await rival.query('COMMIT');
    expect(await store.commit(commit)).toBe('committed');
  });

  test.each(['fast', 'immediate'])('a restart (%s) under load loses no acknowledged commit', async (mode) => {
    const database = await postgresDatabase();
    const store = await database.open();
    const [acknowledged, failures] = [[], new Set()];
    let [next, isRestarted] = [0, false];
    async function payOnce() {
      const key = `k${next++}`;
      await store.commit(commitOf({ writes: [write(key, 1)], transfers: [pay(MINT, 'ada', 1)] }));
      acknowledged.push(key);
    }
    async function keepPaying() {
      while (!isRestarted) await payOnce().catch((error) => failures.add(error.reason ?? error));
    }
    await Promise.all([payOnce(), payOnce(), payOnce()]);
    const payers = [keepPaying(), keepPaying(), keepPaying()];
    await server().restart(mode);
    isRestarted = true;
    await Promise.all(payers);
    await payOnce();

    const keys = (await database.sql('SELECT key FROM documents')).map(({ key }) => key);
    expect([...failures]).toEqual(['unreachable']);
    expect(keys).toEqual(expect.arrayContaining(acknowledged));
    expect([await store.balance('ada'), await unbalanced(database)]).toEqual([keys.length, []]);
  });
});
