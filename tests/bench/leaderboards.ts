import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dayOf } from '../../src/core/calendar.ts';
import { Transaction, transact } from '../../src/core/transaction.ts';
import { Random } from '../../src/engine/random.ts';
import { createHero } from '../../src/features/adventure/heroes.ts';
import { PLAYER } from '../../src/features/adventure/players.ts';
import { DIARY, datedBoard } from '../../src/features/daily/diary.ts';
import { scoreOf } from '../../src/features/daily/ranking.ts';
import { DUELLIST, ratingBoard, readDuellist } from '../../src/features/duels/duellists.ts';
import { loadStandings } from '../../src/features/duels/standings.ts';
import { findBoard } from '../../src/features/leaderboards/boards.ts';
import { loadEntries } from '../../src/features/leaderboards/entries.ts';
import { RECORD, recordBoard, recordId } from '../../src/features/records/records.ts';
import { content, GUILD, testServices } from '../core/services.ts';
import { median, printTable } from './table.ts';

const HEROES = 100_000;
const BATCH = 1000;
const SAMPLES = 100;

const idOf = (index) => `${10n ** 17n + BigInt(index)}`;

/** Gives every hero a rating, a result of today's daily and a record on `classic`. */
async function fill({ services, as }) {
  await createHero(as('model'), { name: 'Ada', class: 'warrior' });
  const player = await new Transaction(as('model')).read(PLAYER, 'model');
  const duellist = await readDuellist(new Transaction(as('model')), 'model');
  const [day, { hash }, random] = [dayOf(services.now()), content.maps.get('classic'), new Random('boards')];
  for (let first = 0; first < HEROES; first += BATCH) {
    await transact(as('model'), async (tx) => {
      for (let index = first; index < first + BATCH; index++) {
        const memberId = idOf(index);
        const [turns, value] = [random.between(50, 200), random.between(1000, 2000)];
        const played = { replay: 'e'.repeat(turns), rules: 1 };
        const points = Math.round(100 + 5000 / turns);
        const result = { day, class: 'warrior', outcome: 'won', turns, par: 50, tasks: { done: 5, all: 5 }, points };
        const attempt = { ...played, result, streak: { days: 1, last: day }, servers: { [GUILD]: {} } };
        tx.write(PLAYER, memberId, { ...player, memberId });
        tx.write(DUELLIST, memberId, { ...duellist, memberId, rating: { ...duellist.rating, value } });
        tx.write(DIARY, memberId, { memberId, attempts: [attempt] });
        tx.write(RECORD, recordId(hash, memberId), {
          route: { cells: Array(turns).fill(1), legs: [] },
          memberId,
          hash,
          run: 'run',
          class: 'warrior',
          turns,
        });
        tx.rank(ratingBoard(GUILD), memberId, value);
        tx.rank(datedBoard('daily', GUILD, day), memberId, scoreOf(result));
        tx.rank(datedBoard('week', GUILD, day), memberId, points);
        tx.rank(recordBoard(GUILD, hash), memberId, -turns);
      }
    });
  }
}

async function timePage({ as }, key, page) {
  const random = new Random(key, page);
  const times = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const session = as(idOf(random.between(0, HEROES - 1)));
    const began = performance.now();
    const board = await findBoard(session, key);
    const { rows, own } = await (key === 'duels' ? loadStandings(session, page) : loadEntries(session, board, page));
    times.push(performance.now() - began);
    if (rows.length !== 10 || !own) throw new Error(`Page ${page} of ${key} is not whole`);
  }
  return `${median(times).toFixed(1)} (${Math.max(...times).toFixed(1)})`;
}

export async function report() {
  const folder = mkdtempSync(join(tmpdir(), 'wanderhold-boards-'));
  const game = testServices(join(folder, 'boards.db'));
  try {
    await fill(game);
    const rows = [];
    for (const key of ['duels', 'daily', 'week', 'map/classic']) {
      rows.push({
        Board: key,
        'First page': await timePage(game, key, 0),
        'Middle page': await timePage(game, key, HEROES / 20),
        'Last page': await timePage(game, key, HEROES / 10 - 1),
      });
    }
    printTable(`A page and the reader's rank among ${HEROES} heroes, in ms: median (worst) of ${SAMPLES}`, rows);
  } finally {
    await game.services.store.close();
    rmSync(folder, { recursive: true });
  }
}
