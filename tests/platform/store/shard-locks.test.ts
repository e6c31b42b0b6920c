import { describe, expect, onTestFinished, test } from 'vitest';
import { lockShards } from '../../../src/platform/store/shard-locks.ts';
import { launchBot, startDiscord } from '../../local-discord/index.ts';
import { eventually } from '../discord/stage.ts';
import { sqliteDatabase } from './databases.ts';
import { describeWithPostgres } from './with-postgres.ts';

const TAKEN = 'Another process is running this bot on the same shards';

async function locker(database) {
  await database.open();
  return async (SHARDS?, SHARD_COUNT?, DISCORD_TOKEN = 'token') => {
    const unlock = await lockShards({ ...database.settings, SHARDS, SHARD_COUNT, DISCORD_TOKEN });
    onTestFinished(unlock);
    return unlock;
  };
}

function lockTests(newDatabase) {
  test('shards that share a server are refused, whatever their count, until they are unlocked', async () => {
    const lock = await locker(await newDatabase());
    const unlock = await lock([0], 2);
    await lock([1], 4);
    await expect(lock([0, 1], 2)).rejects.toThrow(TAKEN);
    await expect(lock([2], 4)).rejects.toThrow(TAKEN);
    await expect(lock()).rejects.toThrow(TAKEN);
    await unlock();
    await lock([0, 2, 3], 4);
  });

  test('another application and one playground may run beside the bot', async () => {
    const lock = await locker(await newDatabase());
    for (const token of ['token', 'another', '']) await lock(undefined, undefined, token);
    await expect(lock(undefined, undefined, '')).rejects.toThrow('Another playground');
  });

  test('a second bot stops before it connects, and a killed one is in nobody’s way', async () => {
    const discord = await startDiscord();
    const env = (await newDatabase()).settings;
    onTestFinished(discord.close);
    const first = await launchBot(discord, { env });
    await expect(launchBot(discord, { env })).rejects.toThrow(new RegExp(`ended \\(1\\).*${TAKEN}`, 's'));
    expect(discord.world.gateway.sessions).toHaveLength(1);
    await first.kill();
    expect((await launchBot(discord, { env })).running).toBe(true);
  });
}

describe('on SQLite', () => lockTests(sqliteDatabase));

describeWithPostgres('on PostgreSQL', (postgresDatabase, server) => {
  lockTests(postgresDatabase);

  test('the locks are taken again after an outage', async () => {
    const database = await postgresDatabase();
    const lock = await locker(database);
    await lock();
    await server().stop('immediate');
    // Long enough for an attempt to fail.
    await new Promise((resolve) => setTimeout(resolve, 1500));
    await server().start();
    await eventually(async () =>
      expect(await database.sql("SELECT FROM pg_locks WHERE locktype = 'advisory'")).toHaveLength(1),
    );
    await expect(lock()).rejects.toThrow(TAKEN);
  });
});
