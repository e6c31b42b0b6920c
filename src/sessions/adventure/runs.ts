import { z } from 'zod';
import { eventSchema } from '../../game/adventure/events.ts';
import { isDungeonOfDay, type MapRef, mapRefSchema } from '../../game/adventure/map-name.ts';
import { runStateSchema } from '../../game/adventure/run-state.ts';
import type { World } from '../../game/adventure/world.ts';
import { expiryOf } from '../../game/ranking/calendar.ts';
import { loadDayWorld } from '../daily/days.ts';
import { type DocumentKind, keyOf, memberKey, skipUnreadable } from '../documents.ts';
import type { Transaction } from '../transaction.ts';
import { shareSchema } from './sharing.ts';
import { BLUEPRINT, loadWorld } from './worlds.ts';

/** No map's name can begin so. */
export const SPECIAL_SLOT = '#';
export const DAILY_SLOT = `${SPECIAL_SLOT}daily`;

const savedRunSchema = z.object({
  /** New with each attempt. With the turn, it is what a button has to match, so it is never the seed. */
  id: z.string(),
  memberId: z.string(),
  map: mapRefSchema,
  rules: z.int(),
  run: runStateSchema,
  /** The last turn's, so that a redrawn screen tells the same story. */
  events: z.array(eventSchema),
  share: shareSchema,
  /** The actions so far, for as long as the run is ranked. */
  replay: z.string().optional(),
});
export type SavedRun = z.infer<typeof savedRunSchema>;

export const RUN: DocumentKind<SavedRun> = {
  name: 'run',
  schema: savedRunSchema,
  tags: ({ memberId, map }, guildId) => [memberKey(guildId, memberId), keyOf(BLUEPRINT, guildId, map.hash)],
};

/** A person's run on a day's dungeon. There is one for all servers, and it outlasts a hero, so none can be begun twice. */
export const DAILY_RUN: DocumentKind<SavedRun> = {
  name: 'daily-run',
  isGlobal: true,
  schema: savedRunSchema,
  tags: ({ memberId }, guildId) => [memberKey(guildId, memberId)],
};

export function runId(memberId: string, slot: string): string {
  return `${memberId}/${slot}`;
}

/** Where a run on this map is parked. A record attempt is kept apart from the ordinary run on the same level. */
export function slotOf(map: MapRef): string {
  if (isDungeonOfDay(map)) return DAILY_SLOT;
  if (map.origin === 'draft') return `${SPECIAL_SLOT}draft`;
  return map.origin === 'record' ? `${SPECIAL_SLOT}record/${map.name}` : map.name;
}

export async function readRun(tx: Transaction, memberId: string, slot: string): Promise<SavedRun | undefined> {
  if (slot !== DAILY_SLOT) return tx.read(RUN, runId(memberId, slot));
  const saved = await tx.read(DAILY_RUN, memberId);
  return saved && tx.now < expiryOf(saved.map.name) ? saved : undefined;
}

export function writeRun(tx: Transaction, saved: SavedRun): void {
  if (isDungeonOfDay(saved.map)) tx.write(DAILY_RUN, saved.memberId, saved);
  else tx.write(RUN, runId(saved.memberId, slotOf(saved.map)), saved);
}

export async function pruneDailyRun(tx: Transaction, memberId: string): Promise<void> {
  if (await peekAtRun(tx, memberId, DAILY_SLOT)) return;
  tx.delete(DAILY_RUN, memberId);
}

export function worldOf(tx: Transaction, map: MapRef): Promise<World> {
  return isDungeonOfDay(map) ? loadDayWorld(tx, map.name, map.hash) : loadWorld(tx, map.hash);
}

/** For what need not play the run, and so must not be stopped by one that cannot be read. */
export function peekAtRun(tx: Transaction, memberId: string, slot: string): Promise<SavedRun | undefined> {
  return readRun(tx, memberId, slot).catch(skipUnreadable);
}

export function hasEnded({ run }: SavedRun): boolean {
  return run.phase.kind === 'won' || run.phase.kind === 'fallen';
}
