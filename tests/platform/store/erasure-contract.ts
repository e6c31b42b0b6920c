// The part of the contract on which privacy is built.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MINT, NO_SERVER } from '../../../src/platform/store/store.ts';
import { commitOf, pay, task, write } from './commits.ts';
import { dump, unbalanced } from './databases.ts';

const rank = (board, memberId, score, guildId?) => ({ board, memberId, score, guildId });

export function describeErasure(current) {
  const commit = (changes) => current().store.commit(commitOf(changes));

  async function twoServers() {
    await commit({
      guildId: 'north',
      writes: [write('north/a', 1, ['tag/north']), { ...write('all', 1), guildId: NO_SERVER }],
      transfers: [
        pay(MINT, 'm/ada/north', 10),
        pay('m/ada/north', 'pot/north', 4),
        pay('pot/north', 'm/adam/north', 4),
      ],
      rankings: [rank('north', 'ada', 3), rank('north', 'adam', 2), rank('world', 'ada', 7, NO_SERVER)],
      tasks: [task('north/a', 0), task('draft/north/ada', 0), task('draft/north/adam', 0)],
      receipt: { id: 'own', memberId: 'ada', outcome: 'Lovelace' },
    });
    await commit({ receipt: { id: 'other', memberId: 'adam', outcome: { rival: 'adam' } } });
    const transfers = [pay(MINT, 'm/ada/south', 5), pay('m/ada/south', 'm/bo/south', 5)];
    await commit({ guildId: 'south', at: 2000, writes: [write('south/a', 1)], transfers });
    return current();
  }

  describe('a person', () => {
    test('has holdings in every server, which are theirs alone', async () => {
      const { store } = await twoServers();
      expect(await store.holdings('m/ada/', 'ada')).toEqual({
        balances: [{ account: 'm/ada/north', guildId: 'north', balance: 6 }],
        entries: [
          { guildId: 'north', at: 1000, ...pay(MINT, 'm/ada/north', 10) },
          { guildId: 'north', at: 1000, ...pay('m/ada/north', 'pot/north', 4) },
          { guildId: 'south', at: 2000, ...pay(MINT, 'm/ada/south', 5) },
          { guildId: 'south', at: 2000, ...pay('m/ada/south', 'm/bo/south', 5) },
        ],
        rankings: [
          { board: 'north', guildId: 'north', score: 3 },
          { board: 'world', guildId: NO_SERVER, score: 7 },
        ],
        receipts: [{ id: 'own', at: 1000, outcome: 'Lovelace' }],
      });
    });

    test('is forgotten, and everyone else keeps their gold', async () => {
      const { store, database } = await twoServers();
      await store.forget('m/ada/', 'ada');
      expect(await dump(database)).not.toMatch(/\bada\b|Lovelace/);
      expect([await store.receipt('other'), (await store.queueLengths(0)).deadlines.all]).toEqual([
        { outcome: { rival: 'adam' } },
        2,
      ]);
      expect(await Promise.all([MINT, 'm/adam/north', 'm/bo/south'].map(store.balance))).toEqual([-9, 4, 5]);
      expect([await unbalanced(database), (await store.rankOf('north', 'adam')).place]).toEqual([[], 1]);
    });

    test('is never everyone', async () => {
      const { store, database } = await twoServers();
      const before = await dump(database);
      await expect(store.forget('', 'ada')).rejects.toThrow('prefix');
      await expect(store.eraseServer(NO_SERVER)).rejects.toThrow('no server');
      expect(await dump(database)).toBe(before);
    });
  });

  describe('a server', () => {
    test('is listed for anything that it has stored', async () => {
      await commit({ guildId: 'a', writes: [write('a', 1), write('b', 1)] });
      await commit({ guildId: 'b', tasks: [task('a', 0)] });
      await commit({ guildId: 'c', rankings: [rank('board', 'ada', 1)] });
      await commit({ guildId: 'd', transfers: [pay(MINT, 'ada', 1), pay('ada', MINT, 1)] });
      await commit({ guildId: NO_SERVER, writes: [write('c', 1)] });
      expect(await current().store.servers()).toEqual(['a', 'b', 'c', 'd']);
    });

    test('is erased whole and alone, however large, and its versions are not used again', async () => {
      const { store, database } = await twoServers();
      const many = Array.from({ length: 450 }, (_, n) => `north/${n}`);
      await commit({
        guildId: 'north',
        writes: many.map((key) => write(key, 1, [key])),
        tasks: many.map((key) => task(key, 0)),
        rankings: many.map((key) => rank('north', key, 1)),
        transfers: [...many.slice(0, 35).map((key) => pay(MINT, key, 2)), pay('north/0', 'm/bo/south', 2)],
      });
      const { version } = await store.read('north/a');
      await store.eraseServer('north');
      expect(await dump(database)).not.toContain('north');
      expect([await store.servers(), await store.count(''), await store.rankingSize('world')]).toEqual([
        ['south'],
        2,
        1,
      ]);
      expect([await store.balance('m/bo/south'), await store.balance(MINT)]).toEqual([7, -7]);
      expect(await unbalanced(database)).toEqual([]);
      await commit({ writes: [write('north/a', 2)] });
      expect((await store.read('north/a')).version).toBeGreaterThan(version);
    });
  });

  describe('the ledger', () => {
    test('folds old entries into one for each account that had gold', async () => {
      const { store, database } = await twoServers();
      await commit({ guildId: 'north', transfers: Array(450).fill(pay(MINT, 'm/ada/north', 1)) });
      await store.pruneLedger(2000);
      expect((await store.holdings('m/ada/', 'ada')).entries).toMatchObject([
        { guildId: 'north', at: 1000, from: MINT, amount: 456, reason: 'carried forward' },
        { at: 2000 },
        { at: 2000 },
      ]);
      expect([await database.sql('SELECT 1 FROM ledger'), await unbalanced(database)]).toMatchObject([
        { length: 4 },
        [],
      ]);
    });

    test('adds up after any mixture of payments, pruning and erasure, all at once', async () => {
      const { store, database } = current();
      const [guild, person, time] = [fc.constantFrom('g', 'h'), fc.constantFrom('a', 'b', 'c'), fc.nat(9)];
      const account = fc.oneof(
        fc.constant(MINT),
        person.map((name) => `p/${name}/`),
      );
      const payment = fc.tuple(guild, time, account, account, fc.integer({ min: 1, max: 9 })).map(
        ([guildId, at, ...rest]) =>
          () =>
            commit({ guildId, at, transfers: [pay(...rest)] }),
      );
      const action = fc.oneof(
        { weight: 8, arbitrary: payment },
        time.map((before) => () => store.pruneLedger(before)),
        person.map((name) => () => store.forget(`p/${name}/`, name)),
        guild.map((id) => () => store.eraseServer(id)),
      );
      await fc.assert(
        fc.asyncProperty(fc.array(action, { minLength: 8 }), async (actions) => {
          await Promise.all(actions.map((act) => act()));
          expect(await unbalanced(database)).toEqual([]);
        }),
        { numRuns: 20 },
      );
    });
  });
}
