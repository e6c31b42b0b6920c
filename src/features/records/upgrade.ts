import { z } from 'zod';
import { keyOf, memberKey, SET_ASIDE, UnreadableSave } from '../../core/documents.ts';
import type { Transaction } from '../../core/transaction.ts';
import { HERO_CLASSES } from '../../engine/entities/sheet.ts';
import { BLUEPRINT, loadAdventure } from '../adventure/index.ts';
import { RECORD } from './records.ts';
import { routeOfWin } from './replays.ts';

const recordOfFormat1 = z.looseObject({
  memberId: z.string(),
  hash: z.string(),
  class: z.enum(HERO_CLASSES),
  turns: z.int(),
  replay: z.string(),
});

/** Format 1 held a record's actions, to be played again for each reader. A record may outlast its map by a week. */
export async function upgradeRecord(body: unknown, tx: Transaction, id: string): Promise<unknown> {
  const { replay, ...record } = recordOfFormat1.parse(body);
  const isShipped = [...tx.services.content.maps.values()].some(({ hash }) => hash === record.hash);
  if (!isShipped && !(await tx.readStored(BLUEPRINT, record.hash))) return record;
  try {
    return { ...record, route: await routeOfWin((await loadAdventure(tx, record.hash)).firstWorld, record, replay) };
  } catch (error) {
    if (!(error instanceof UnreadableSave || error instanceof RangeError)) throw error;
    // Its map is damaged. The record stands, and a copy keeps the actions in case the map is mended.
    const members = [memberKey(tx.guildId, record.memberId)];
    const copy = { key: keyOf(RECORD, tx.guildId, id), format: 1, body, members, needs: [], at: tx.now };
    tx.write(SET_ASIDE, `${RECORD.name}/${id}/0`, copy);
    return record;
  }
}
