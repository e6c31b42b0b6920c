import { z } from 'zod';
import { dayOf, daysAfter, expiryOf, weekOf } from '../../core/calendar.ts';
import type { Session } from '../../core/services.ts';
import { Transaction, transact } from '../../core/transaction.ts';
import type { MapTitle, TitledMap } from '../../engine/run/map-name.ts';
import { boardOf, findMap, listVersions, readEntry, readStoredRun, titled } from '../adventure/index.ts';
import { datedBoard } from '../daily/index.ts';
import { ratingBoard } from '../duels/index.ts';
import { mapBoardKey } from './controls.ts';

export const STANDING_BOARDS = ['duels', 'daily', 'yesterday', 'week', 'last-week'] as const;

/** A leaderboard of one server. Its `key` names it in a button, and still does when the day or the map has changed. */
export type Board = { key: string } & (
  | { kind: 'duels' }
  | { kind: 'daily' | 'week'; day: string; isCurrent: boolean }
  /** `id` is what its records are stored under. A shipped map has no `version`, and no `versions`. */
  | { kind: 'map'; id: string; map: TitledMap; version?: number; versions: number[]; isCurrent: boolean }
);

/** A board whose entries are runs. */
export type RunBoard = Exclude<Board, { kind: 'duels' }>;

const RELATIVE = new Map<string, [kind: 'daily' | 'week', daysAgo: number]>([
  ['daily', ['daily', 0]],
  ['yesterday', ['daily', 1]],
  ['week', ['week', 0]],
  ['last-week', ['week', 7]],
]);

function findDated(tx: Transaction, kind: 'daily' | 'week', date: string): Board | undefined {
  const today = dayOf(tx.now);
  if (date > today || !z.iso.date().safeParse(date).success) return undefined;
  const [day, current] = kind === 'week' ? [weekOf(date), weekOf(today)] : [date, today];
  return tx.now < expiryOf(day) ? { key: `${kind}/${day}`, kind, day, isCurrent: day === current } : undefined;
}

async function findMapBoard(tx: Transaction, name: string, wanted: string | undefined): Promise<Board | undefined> {
  const map = await findMap(tx, name);
  const entry = await readEntry(tx, name);
  const versions = entry?.versions ?? [];
  const version = versions.find(({ number }) => `${number}` === (wanted ?? `${entry?.current}`));
  if (!map || (wanted && !version)) return undefined;
  const { hash = map.hash, number } = version ?? {};
  return {
    key: mapBoardKey(name, number),
    kind: 'map',
    id: boardOf(version ?? map),
    map: titled(tx, { ...map, hash }),
    version: number,
    versions: versions.map((each) => each.number),
    isCurrent: hash === map.hash,
  };
}

/** The board that a key names: one of `STANDING_BOARDS`, or a `Board`'s own. Undefined if there is none, or no longer. */
export async function findBoard(session: Session, key: string): Promise<Board | undefined> {
  const tx = new Transaction(session);
  const relative = RELATIVE.get(key);
  if (relative) return findDated(tx, relative[0], daysAfter(dayOf(tx.now), -relative[1]));
  const [kind, name = '', version] = key.split('/');
  if (kind === 'daily' || kind === 'week') return findDated(tx, kind, name);
  if (kind === 'map') return findMapBoard(tx, name, version);
  return kind === 'duels' ? { key: kind, kind } : undefined;
}

/** Every map that has a board: the server's own first. */
export async function listRankedMaps(session: Session): Promise<MapTitle[]> {
  const own = await listVersions(new Transaction(session));
  const shipped = [...session.services.content.maps.keys()].filter((name) => !own.some((each) => each.name === name));
  return [
    ...own.filter(({ isStory }) => !isStory).map(({ name, ownName }) => ({ name, ownName, isShipped: false })),
    ...shipped.map((name) => ({ name, isShipped: true })),
  ];
}

/** The board to open with when none is asked for: the first that has anyone on it. */
export async function firstBoardKey({ services, guildId }: Session): Promise<string> {
  const today = dayOf(services.now());
  const boards = {
    duels: ratingBoard(guildId),
    daily: datedBoard('daily', guildId, today),
    week: datedBoard('week', guildId, today),
  };
  for (const [key, name] of Object.entries(boards)) {
    if ((await services.store.rankingSize(name)) > 0) return key;
  }
  return 'duels';
}

/** The id and the turn of the member's run, if new runs on its map get another version. */
export async function runOnReplacedMap({
  receipt,
  ...session
}: Session): Promise<{ run: string; turn: number } | undefined> {
  return transact(session, async (tx) => {
    const saved = (await readStoredRun(tx, session.memberId))?.saved;
    const current = saved && (await findMap(tx, saved.map.name));
    return current && current.hash !== saved.map.hash ? { run: saved.id, turn: saved.run.turn } : undefined;
  });
}
