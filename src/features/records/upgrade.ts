import { z } from 'zod';
import type { Transaction } from '../../core/transaction.ts';
import { HERO_CLASSES } from '../../engine/entities/sheet.ts';
import { BLUEPRINT, loadAdventure } from '../adventure/index.ts';
import { routeOfWin } from './replays.ts';

const recordOfFormat1 = z.looseObject({
  hash: z.string(),
  class: z.enum(HERO_CLASSES),
  turns: z.int(),
  replay: z.string(),
});

/** Format 1 held a record's actions, to be played again for each reader. A record may outlast its map by a week. */
export async function upgradeRecord(body: unknown, tx: Transaction): Promise<unknown> {
  const { replay, ...record } = recordOfFormat1.parse(body);
  const isShipped = [...tx.services.content.maps.values()].some(({ hash }) => hash === record.hash);
  if (!isShipped && !(await tx.peek(BLUEPRINT, record.hash))) return record;
  return { ...record, route: await routeOfWin((await loadAdventure(tx, record.hash)).firstWorld, record, replay) };
}
