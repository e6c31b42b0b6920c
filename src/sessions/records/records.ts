import { z } from 'zod';
import { DAY_MS } from '../../game/durations.ts';
import { HERO_CLASSES } from '../../game/entities/sheet.ts';
import type { RecordReport } from '../../game/ranking/boards.ts';
import type { SavedRun } from '../adventure/runs.ts';
import { type DocumentKind, type KindName, keyOf, memberKey, splitKey } from '../documents.ts';
import type { Transaction } from '../transaction.ts';
import { readLibrary } from '../uploads/library.ts';

const REVIEW_MS = 7 * DAY_MS;
const DELETED_AT_ONCE = 500;

const recordSchema = z.object({
  memberId: z.string(),
  hash: z.string(),
  /** The id of the run that set it. */
  run: z.string(),
  class: z.enum(HERO_CLASSES),
  turns: z.int(),
  replay: z.string(),
  rules: z.int(),
});

/** Has no document. It is a tag on the records of one map version, and the deadline at which they are reviewed. */
export const RECORD_BOARD: KindName = { name: 'record-board' };

/** A member's fewest turns on one version of a map. */
export const RECORD: DocumentKind<z.infer<typeof recordSchema>> = {
  name: 'record',
  schema: recordSchema,
  tags: ({ memberId, hash }, guildId) => [memberKey(guildId, memberId), recordBoard(guildId, hash)],
};

export function recordId(hash: string, memberId: string): string {
  return `${hash}/${memberId}`;
}

export function recordBoard(guildId: string, hash: string): string {
  return keyOf(RECORD_BOARD, guildId, hash);
}

function reviewIn(tx: Transaction, hash: string, milliseconds: number, after = 0): void {
  tx.schedule('deadlines', RECORD_BOARD, hash, tx.now + milliseconds, Math.max(tx.now, after + 1));
}

async function isOffered(tx: Transaction, hash: string): Promise<boolean> {
  const uploaded = (await readLibrary(tx)).maps.flatMap(({ versions }) => versions);
  return [...uploaded, ...tx.services.content.maps.values()].some((map) => map.hash === hash);
}

/** Enters a won run on its map's board, if it is the member's best and that version of the map is still there. */
export async function enterRecord(tx: Transaction, { id, memberId, map, run, rules, replay }: SavedRun): Promise<void> {
  const { hash } = map;
  const best = await tx.read(RECORD, recordId(hash, memberId));
  if (replay === undefined || (best && best.turns <= run.turn) || !(await isOffered(tx, hash))) return;
  const record = { memberId, hash, run: id, class: run.hero.sheet.class, turns: run.turn, replay, rules };
  tx.write(RECORD, recordId(hash, memberId), record);
  tx.rank(recordBoard(tx.guildId, hash), memberId, -run.turn);
  reviewIn(tx, hash, REVIEW_MS);
}

export async function recordReportOf(
  tx: Transaction,
  { id, memberId, map }: SavedRun,
): Promise<RecordReport | undefined> {
  const { store } = tx.services;
  const board = recordBoard(tx.guildId, map.hash);
  const best = await tx.read(RECORD, recordId(map.hash, memberId));
  const rank = best && (await store.rankOf(board, memberId));
  if (!best || !rank) return undefined;
  return { turns: best.turns, place: rank.place, entrants: await store.rankingSize(board), isNew: best.run === id };
}

/** Drops the board and the records of a map version that is gone, a batch at a time. */
export async function reviewRecords(tx: Transaction, hash: string, revision: number): Promise<void> {
  const { store } = tx.services;
  const board = recordBoard(tx.guildId, hash);
  if (await isOffered(tx, hash)) {
    if (await store.isTagged(board)) reviewIn(tx, hash, REVIEW_MS, revision);
    return;
  }
  const records = await store.tagged(board);
  tx.unrank(board);
  for (const { key } of records.slice(0, DELETED_AT_ONCE)) tx.delete(RECORD, splitKey(key).id);
  if (records.length > DELETED_AT_ONCE) reviewIn(tx, hash, 0, revision);
}
