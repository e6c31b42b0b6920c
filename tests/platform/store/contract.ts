// What every Store must do. `create` gives a new, empty database.
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { MINT, type Store } from '../../../src/platform/store/store.ts';
import { commitOf, pay, task, write } from './commits.ts';
import type { databaseOf } from './databases.ts';
import { describeErasure } from './erasure-contract.ts';

export function describeStore(name: string, create) {
  describe(name, () => {
    let store: Store;
    let database: ReturnType<typeof databaseOf>;
    const commit = (changes) => store.commit(commitOf(changes));
    const versionOf = async (key) => (await store.read(key)).version;

    beforeEach(async () => {
      database = await create();
      store = await database.open();
    });

    describe('documents', () => {
      test('come back as they were written, with their format', async () => {
        const body = { name: "'); -- 勇者 🧙 \u0000", cells: [[1, 2], []], none: null };
        expect(await store.read('a')).toBeUndefined();
        await commit({ writes: [{ ...write('a', body), format: 3 }] });
        expect(await store.read('a')).toMatchObject({ format: 3, body });
      });

      test('tell their version without their body, and 0 while absent', async () => {
        expect(await store.version('a')).toBe(0);
        for (const body of [1, 2]) await commit({ writes: [write('a', body)] });
        expect(await store.version('a')).toBe(await versionOf('a'));
      });

      test('conflict once they have been made, changed or deleted', async () => {
        expect(await commit({ expected: { a: 0 }, writes: [write('a', 1)] })).toBe('committed');
        expect(await commit({ expected: { a: 0 }, writes: [write('a', 2)] })).toBe('conflict');
        const first = { a: await versionOf('a') };
        expect(await commit({ expected: first, writes: [write('a', 3)] })).toBe('committed');
        expect(await commit({ expected: first, writes: [write('b', 'a was only read')] })).toBe('conflict');
        const second = { a: await versionOf('a') };
        expect(await commit({ expected: second, deletes: ['a'] })).toBe('committed');
        expect(await commit({ expected: second, writes: [write('a', 4)] })).toBe('conflict');
        expect([await store.read('a'), await store.read('b')]).toEqual([undefined, undefined]);
      });

      test('are not mistaken for a deleted one of the same key', async () => {
        await commit({ writes: [write('a', 'old')] });
        const expected = { a: await versionOf('a') };
        await commit({ deletes: ['a'] });
        await commit({ writes: [write('a', 'new')] });
        expect(await commit({ expected, deletes: ['a'] })).toBe('conflict');
      });

      test('go to one of several writers at once', async () => {
        const results = await Promise.all(
          [0, 1, 2, 3].map((n) => commit({ expected: { a: 0 }, writes: [write('a', n)] })),
        );
        expect(results.filter((result) => result === 'committed')).toHaveLength(1);
        expect((await store.read('a')).body).toBe(results.indexOf('committed'));
      });

      test('that were only read hold a commit back: of two that each need the other absent, one wins', async () => {
        const other = await database.open();
        for (let round = 0; round < 30; round++) {
          const [a, b] = [`a${round}`, `b${round}`];
          const results = await Promise.all([
            commit({ expected: { [a]: 0 }, writes: [write(b, 1)] }),
            other.commit(commitOf({ expected: { [b]: 0 }, writes: [write(a, 1)] })),
          ]);
          expect(results.sort()).toEqual(['committed', 'conflict']);
        }
      });

      test('are absent under any key that a player can type', async () => {
        for (const key of ['\u0000', '\ud800', 'x'.repeat(6000)]) expect(await store.read(key)).toBeUndefined();
      });

      test('are counted and found by a prefix, which is plain text', async () => {
        const keys = ['a/B', 'a/_', 'a/b', 'a/🧙', 'ab/c'];
        await commit({ writes: keys.map((key) => write(key, 1, [`t/${key}`, `t/${key}/again`])) });
        expect(await Promise.all(['a/', 'a/_', 'A', '%'].map(store.count))).toEqual([4, 1, 0, 0]);
        expect((await store.tagged('t/a/')).map(({ key }) => key)).toEqual(keys.slice(0, 4));
      });

      test('come back as text if their body is not JSON, and can be replaced', async () => {
        await commit({ writes: [write('a', 1, ['x']), write('b', 2, ['x'])] });
        await database.sql("UPDATE documents SET body = '{Ada' WHERE key = 'a'");
        expect((await store.read('a')).body).toBe('{Ada');
        expect([(await store.read('b')).body, await store.count('')]).toEqual([2, 2]);
        expect(await store.tagged('x')).toEqual(['a', 'b'].map((key) => ({ key, guildId: 'guild' })));
        await commit({ writes: [write('a', 3)] });
        expect((await store.read('a')).body).toBe(3);
      });

      test('carry the tags of their last write, until they are deleted', async () => {
        const tagged = () => Promise.all(['x', 'y', 'z'].map((tag) => store.isTagged(tag)));
        await commit({ writes: [write('a', 1, ['x', 'x', 'y']), write('b', 1, ['y'])] });
        expect(await tagged()).toEqual([true, true, false]);
        await commit({ writes: [write('a', 2, ['z'])] });
        expect(await tagged()).toEqual([false, true, true]);
        await commit({ deletes: ['a', 'b'] });
        expect(await tagged()).toEqual([false, false, false]);
      });
    });

    describe('receipts', () => {
      test.each([undefined, false, 0, 'stale', { id: 'x' }])(
        'keep the outcome %j, and refuse a repeat',
        async (outcome) => {
          expect(await store.receipt('r')).toBeUndefined();
          await commit({ receipt: { id: 'r', outcome } });
          expect(await commit({ receipt: { id: 'r', outcome: 'other' } })).toBe('conflict');
          expect(await store.receipt('r')).toStrictEqual({ outcome });
        },
      );

      test('are pruned by age, however many', async () => {
        await database.sql(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)
                            INSERT INTO receipts (id, at, outcome) SELECT 'old' || i, 5, '0' FROM n`);
        for (const at of [999, 1000]) await commit({ at, receipt: { id: `${at}`, outcome: at } });
        await store.pruneReceipts(1000);
        expect([await store.receipt('999'), await store.receipt('1000')]).toEqual([undefined, { outcome: 1000 }]);
        expect(await database.sql('SELECT id FROM receipts')).toEqual([{ id: '1000' }]);
      });
    });

    describe('a commit changes nothing', () => {
      const everything = {
        receipt: { id: 'r', outcome: 1 },
        writes: [write('new', 1, ['tag'])],
        deletes: ['old'],
        transfers: [pay(MINT, 'ada', 5)],
        rankings: [{ board: 'board', memberId: 'ada', score: 1 }],
        tasks: [task('new', 0)],
        cancelled: [task('old', 0)],
      };

      test.each([
        ['after a stale version', { expected: { old: 0 } }, 'conflict'],
        ['after a used receipt', { receipt: { id: 'used', outcome: 1 } }, 'conflict'],
        ['after an overdraft', { transfers: [pay(MINT, 'ada', 5), pay('ada', 'bo', 6)] }, 'conflict'],
        ['after a negative payment', { transfers: [pay(MINT, 'ada', 5), pay('bo', 'ada', -1)] }, 'threw'],
        ['after half a coin', { transfers: [pay(MINT, 'ada', 0.5)] }, 'threw'],
        ['when its last part fails', { tasks: [task('new', 0), task(null, 0)] }, 'threw'],
      ])('%s', async (_, flaw, result) => {
        await commit({ writes: [write('old', 1)], tasks: [task('old', 0)], receipt: { id: 'used', outcome: 1 } });
        expect(await commit({ ...everything, ...flaw }).catch(() => 'threw')).toBe(result);
        expect([await store.receipt('r'), await store.read('new')]).toEqual([undefined, undefined]);
        expect([await store.isTagged('tag'), (await store.read('old')).body]).toEqual([false, 1]);
        expect([await store.balance('ada'), await store.rankingSize('board')]).toEqual([0, 0]);
        expect(await store.claim('deadlines', 0, 1, 9)).toMatchObject([{ key: 'old' }]);
        expect(await commit(everything)).toBe('committed');
      });
    });

    test('the ledger balances under concurrent payments, and only the mint goes below zero', async () => {
      const accounts = [MINT, 'ada', 'bo', 'cy'];
      const account = fc.constantFrom(...accounts);
      const payments = fc.array(fc.tuple(account, account, fc.integer({ min: 1, max: 50 })));
      const owed = Object.fromEntries(accounts.map((name) => [name, 0]));
      await fc.assert(
        fc.asyncProperty(payments, async (batch) => {
          const results = await Promise.all(batch.map((payment) => commit({ transfers: [pay(...payment)] })));
          for (const [from, to, amount] of batch.filter((_, index) => results[index] === 'committed')) {
            owed[from] -= amount;
            owed[to] += amount;
          }
          const balances = await Promise.all(accounts.map((name) => store.balance(name)));
          expect(balances).toEqual(Object.values(owed));
          expect(Math.min(...balances.slice(1))).toBeGreaterThanOrEqual(0);
        }),
        { numRuns: 30 },
      );
      expect(owed[MINT]).toBeLessThan(0);
    });

    test('rankings put the highest first, share places between equals, page, and keep boards apart', async () => {
      const rows = (board, scores) => Object.entries(scores).map(([memberId, score]) => ({ board, memberId, score }));
      await commit({ rankings: [...rows('one', { a: 1, b: 20, c: 20, d: -5 }), ...rows('two', { e: 99 })] });
      await commit({ rankings: rows('one', { a: 30 }) });
      const ranks = [
        { memberId: 'a', score: 30, place: 1 },
        { memberId: 'b', score: 20, place: 2 },
        { memberId: 'c', score: 20, place: 2 },
        { memberId: 'd', score: -5, place: 4 },
      ];
      expect(await store.ranking('one', 0, 10)).toEqual(ranks);
      expect(await store.ranking('one', 2, 1)).toEqual([ranks[2]]);
      expect([await store.rankOf('one', 'c'), await store.rankOf('one', 'e')]).toEqual([ranks[2], undefined]);
      expect([await store.rankingSize('one'), await store.rankingSize('none')]).toEqual([4, 0]);
    });

    test('a member can be taken off one board, and a board can be cleared', async () => {
      const rankings = ['one', 'two'].flatMap((board) => ['a', 'b'].map((memberId) => ({ board, memberId, score: 1 })));
      const sizes = () => Promise.all(['one', 'two'].map(store.rankingSize));
      await commit({ rankings });
      await commit({ unranked: [{ board: 'one', memberId: 'a' }] });
      expect([await sizes(), await store.rankOf('one', 'a')]).toEqual([[1, 2], undefined]);
      await commit({ unranked: [{ board: 'two' }] });
      expect(await sizes()).toEqual([1, 0]);
    });

    test('a board that many change at once keeps its count', async () => {
      const ranks = (n) => [n % 7, (n + 3) % 7].map((m) => ({ board: 'b', memberId: `m${m}`, score: n * 100 + m }));
      const results = await Promise.all(Array.from({ length: 40 }, (_, n) => commit({ rankings: ranks(n) })));
      const page = await store.ranking('b', 0, 9);
      expect([new Set(results), await store.rankingSize('b')]).toEqual([new Set(['committed']), 7]);
      expect(await Promise.all(page.map(({ memberId }) => store.rankOf('b', memberId)))).toEqual(page);
    });

    test('any page of any board has the places that counting gives', async () => {
      const nearAnEdge = fc
        .tuple(fc.constantFrom(0, 2 ** 8, 2 ** 16, 2 ** 24, 2 ** 50), fc.constantFrom(-1, 1), fc.nat(2))
        .map(([edge, sign, step]) => sign * edge + step - 1);
      const scores = fc.array(nearAnEdge, { maxLength: 40, size: 'max' });
      await fc.assert(
        fc.asyncProperty(scores, fc.nat(25), fc.nat(8), async (all, offset, limit) => {
          const rankings = all.map((score, index) => ({ board: 'b', memberId: `m${index + 10}`, score }));
          await commit({ unranked: [{ board: 'b' }], rankings });
          const page = rankings
            .map(({ memberId, score }) => ({ memberId, score, place: 1 + all.filter((each) => each > score).length }))
            .sort((a, b) => a.place - b.place)
            .slice(offset, offset + limit);
          expect(await store.ranking('b', offset, limit)).toEqual(page);
          expect(await Promise.all(page.map(({ memberId }) => store.rankOf('b', memberId)))).toEqual(page);
          expect(await store.rankingSize('b')).toBe(all.length);
        }),
        { numRuns: 40 },
      );
    });

    describeErasure(() => ({ store, database }));

    describe('tasks', () => {
      const claimed = async (now, limit = 9) =>
        (await store.claim('deadlines', now, now + 100, limit)).map(({ key }) => key).sort();

      test('are claimed when due, earliest first, from their own queue', async () => {
        await commit({ tasks: [task('a', 30), task('b', 20), task('c', 10), task('d', 0, 0, 'outbox')] });
        expect(await claimed(9)).toEqual([]);
        expect(await claimed(30, 2)).toEqual(['b', 'c']);
        expect(await claimed(30)).toEqual(['a']);
      });

      test('go to one of several claimants, and come back until they are finished', async () => {
        await commit({ tasks: [task('a', 0, 7)] });
        expect((await Promise.all([claimed(0), claimed(0)])).flat()).toEqual(['a']);
        const [again] = await store.claim('deadlines', 100, 200, 9);
        expect(again).toMatchObject({ queue: 'deadlines', key: 'a', guildId: 'guild', revision: 7, attempts: 2 });
        await store.finish(again);
        expect(await claimed(999)).toEqual([]);
      });

      test('are each claimed once by two processes that race for them', async () => {
        const keys = Array.from({ length: 200 }, (_, n) => `t${n}`);
        await commit({ tasks: keys.map((key) => task(key, 0)) });
        const stores = [store, await database.open()];
        const claims = await Promise.all(keys.slice(0, 60).map((_, n) => stores[n % 2].claim('deadlines', 0, 1, 7)));
        expect(claims.flatMap((tasks) => tasks.map(({ key }) => key)).sort()).toEqual(keys.sort());
      });

      test('that were set again outlive the finishing of the earlier revision', async () => {
        await commit({ tasks: [task('a', 0, 1)] });
        const [first] = await store.claim('deadlines', 0, 100, 9);
        expect(await store.isQueued(first)).toBe(true);
        await commit({ tasks: [task('a', 50, 2)] });
        expect(await store.isQueued(first)).toBe(false);
        await store.finish(first);
        expect(await store.claim('deadlines', 50, 100, 9)).toMatchObject([{ revision: 2, attempts: 1 }]);
      });

      test("go only to the process of their server's shard, and to shard 0 with no server", async () => {
        const guilds = [0n, 1n, 2n, 3n].map((n) => `${((300_000_000_000n + n) << 22n) + 4_194_303n}`);
        await commit({ tasks: [...guilds, ''].map((guildId, n) => ({ ...task(`t${n}`, 0), guildId })) });
        const keysOf = async (SHARDS) => {
          const own = await database.open({ SHARDS, SHARD_COUNT: 4 });
          return (await own.claim('deadlines', 0, 0, 9)).map(({ key }) => key).sort();
        };
        expect([await keysOf([1, 3]), await keysOf([2]), await keysOf([0])]).toEqual([
          ['t1', 't3'],
          ['t2'],
          ['t0', 't4'],
        ]);
        expect(await store.queueLengths(0)).toEqual({
          deadlines: { all: 5, due: 5 },
          outbox: { all: 0, due: 0 },
          announcements: { all: 0, due: 0 },
        });
      });

      test('of a server that is not served are neither taken nor put off, and hold up no others', async () => {
        const tasks = ['theirs', 'ours', ''].map((guildId, due) => ({ ...task(`t${due}`, due), guildId }));
        await commit({ tasks, writes: [write('a', 1, ['us/ours', 'them/theirs'])] });
        const own = await database.open();
        own.claimOnly('us/');
        expect((await own.claim('deadlines', 9, 99, 2)).map(({ key }) => key).sort()).toEqual(['t1', 't2']);
        expect(await store.claim('deadlines', 0, 99, 9)).toMatchObject([{ key: 't0', attempts: 1 }]);
      });

      test('can be claimed by their kinds alone, and the others keep their time', async () => {
        await commit({ tasks: [task('match/a', 1), task('matches/b', 2), task('day/c', 3), task('raid/d', 4)] });
        const taken = await store.claim('deadlines', 9, 99, 9, ['match', 'raid']);
        expect(taken.map(({ key }) => key).sort()).toEqual(['match/a', 'raid/d']);
        expect([await claimed(2), await claimed(3)]).toEqual([['matches/b'], ['day/c']]);
      });

      test('can be hastened, but not past a floor, nor those of other kinds, queues or applications', async () => {
        const MONTH = 2_592_000_000;
        const theirs = { ...task('match/theirs', MONTH), guildId: 'theirs' };
        const ours = [task('match/due', 1), task('match/near', 20), task('match/far', MONTH + 30), task('day/a', 40)];
        await commit({
          tasks: [...ours, theirs, task('match/b', 50, 0, 'outbox')],
          writes: [write('a', 1, ['us/guild'])],
        });
        const own = await database.open();
        own.claimOnly('us/');
        await own.hasten('deadlines', { byMs: MONTH, notBefore: 10 }, ['match']);
        const dueAt = async (now, queue = 'deadlines') =>
          (await store.claim(queue, now, 2 * MONTH, 9)).map(({ key }) => key);
        const found = [];
        for (const now of [9, 10, 29, 30, 39, 40, MONTH - 1]) found.push(await dueAt(now));
        expect(found).toEqual([['match/due'], ['match/near'], [], ['match/far'], [], ['day/a'], []]);
        expect(await dueAt(49, 'outbox')).toEqual([]);
      });

      test('can be cancelled', async () => {
        await commit({ tasks: [task('a', 0), task('b', 0)] });
        await commit({ cancelled: [task('a'), task('b', 0, 0, 'outbox')] });
        expect(await claimed(0)).toEqual(['b']);
      });
    });
  });
}
