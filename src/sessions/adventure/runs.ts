import { z } from 'zod';
import { eventSchema } from '../../game/adventure/events.ts';
import { isDungeonOfDay, type MapRef, mapRefSchema } from '../../game/adventure/map-name.ts';
import { runSchema } from '../../game/adventure/run.ts';
import type { World } from '../../game/adventure/world.ts';
import { Expedition } from '../../game/campaign/expedition.ts';
import { expiryOf } from '../../game/ranking/calendar.ts';
import { RULES_VERSION } from '../../game/rules.ts';

<<<<<<< HEAD

import { loadDayWorld } from '../daily/days.ts';
import { type DocumentKind, keyOf, memberKey } from '../documents.ts';

=======

import { type DocumentKind, keyOf, memberKey, UnreadableSave } from '../documents.ts';

>>>>>>> 8797cde (Back up, restore and migrate, and say why a press was not saved)

import { PLAYER, type Player, travellerOf } from '../players.ts';
import { beginStandard } from '../records/replays.ts';
import type { Transaction } from '../transaction.ts';
import { findMap } from './atlas.ts';
import { shareSchema } from './sharing.ts';
import { BLUEPRINT, loadWorld } from './worlds.ts';

/** No map's name can begin so. */
export const SPECIAL_SLOT = '#';
export const DAILY_SLOT = `${SPECIAL_SLOT}daily`;
const RANKED: MapRef['origin'][] = ['server', 'record', 'daily'];

const savedRunSchema = z.object({
  /** New with each attempt. With the turn, it is what a button has to match, so it is never the seed. */
  id: z.string(),
  memberId: z.string(),
  map: mapRefSchema,
  rules: z.int(),
  run: runSchema,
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

<<<<<<< HEAD
/** A person's run on a day's dungeon. There is one for all servers, and it outlasts a hero, so none can be begun twice. */
export const DAILY_RUN: DocumentKind<SavedRun> = {
  name: 'daily-run',
  isGlobal: true,
  schema: savedRunSchema,
=======
/** A run that could not be read, as it was stored, once a new one has taken its slot. */
export const UNREADABLE_RUN: DocumentKind<{ memberId: string; format: number; body: unknown }> = {
  name: 'unreadable-run',
  schema: z.object({ memberId: z.string(), format: z.int(), body: z.unknown() }),
>>>>>>> 8797cde (Back up, restore and migrate, and say why a press was not saved)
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
  if (!(await readRun(tx, memberId, DAILY_SLOT))) tx.delete(DAILY_RUN, memberId);
}

export function worldOf(tx: Transaction, map: MapRef): Promise<World> {
  return isDungeonOfDay(map) ? loadDayWorld(tx, map.name, map.hash) : loadWorld(tx, map.hash);
}

/**
 * The member's player document and the run that they are on. Undefined if they have no hero.
 * One whose daily run has been dropped is taken back to where they were before.
 */
export async function readCurrent(
  tx: Transaction,
  memberId: string,
): Promise<{ player: Player; saved: SavedRun } | undefined> {
  const player = await tx.read(PLAYER, memberId);
  if (!player) return undefined;
  const saved = await readRun(tx, memberId, player.slot);
  if (player.slot !== DAILY_SLOT) return saved && { player, saved };
  if (!saved) {
    await goBack(tx, { ...player, slots: player.slots.filter((slot) => slot !== DAILY_SLOT) });
    return readCurrent(tx, memberId);
  }
  // The name of their hero in another server is not for this one to show.
  const hero = { ...saved.run.hero, name: player.hero.name };
  return { player, saved: { ...saved, run: { ...saved.run, hero } } };
}

function unreadable(error: unknown): UnreadableSave {
  if (error instanceof UnreadableSave) return error;
  throw error;
}

/** For what need not play the run, and so must not be stopped by one that cannot be read. */
export async function peekAtRun(tx: Transaction, memberId: string, slot: string): Promise<SavedRun | undefined> {
  const found = await tx.read(RUN, runId(memberId, slot)).catch(unreadable);
  return found instanceof UnreadableSave ? undefined : found;
}

async function keepIfUnreadable(tx: Transaction, memberId: string, slot: string): Promise<void> {
  const found = await tx.read(RUN, runId(memberId, slot)).catch(unreadable);
  if (!(found instanceof UnreadableSave)) return;
  const { version, format, body } = found.stored;
  tx.write(UNREADABLE_RUN, `${runId(memberId, slot)}/${version}`, { memberId, format, body });
}

export function hasEnded({ run }: SavedRun): boolean {
  return run.phase.kind === 'won' || run.phase.kind === 'fallen';
}

/** Makes `slot` the one being played. The run that is left stays parked, unless it is over or only a trial. */
export async function switchSlot(tx: Transaction, player: Player, slot: string): Promise<void> {
  const slots = new Set([...player.slots.filter((each) => each !== slot), slot]);
  const left = player.slot === slot ? undefined : await peekAtRun(tx, player.memberId, player.slot);
  if (left && (hasEnded(left) || left.map.origin === 'draft')) {
    tx.delete(RUN, runId(player.memberId, player.slot));
    slots.delete(player.slot);
  }
  tx.write(PLAYER, player.memberId, { ...player, slot, slots: [...slots] });
}

/** Leaves the current run for the one that was parked last, or else for the first level. */
export async function goBack(tx: Transaction, player: Player): Promise<void> {
  const left = player.slots.findLast((slot) => slot !== player.slot);
  if (left) return switchSlot(tx, player, left);
  const first = await findMap(tx, tx.services.content.rules.campaign[0]);
  if (!first) throw new Error("The campaign's first level is missing");
  await startRun(tx, player, first);
}

/** Begins a new attempt on a map, in place of any earlier one. */
export async function startRun(tx: Transaction, player: Player, map: MapRef): Promise<void> {
  const { content, newId } = tx.services;
  const { memberId, hero } = player;
  const shipped = map.origin === 'shipped' || map.origin === 'record' ? content.maps.get(map.name) : undefined;
  if (shipped && !(await tx.read(BLUEPRINT, map.hash))) tx.write(BLUEPRINT, map.hash, shipped.blueprint);
  const world = await worldOf(tx, map);
  const id = newId();
<<<<<<< HEAD
  const game =
    map.origin === 'shipped'
      ? Expedition.begin(world, map.name, await travellerOf(tx, player), newId()).game
      : beginStandard(world, map.hash, hero.name, hero.sheet.class);
  await switchSlot(tx, player, slotOf(map));
  const replay = RANKED.includes(map.origin) ? '' : undefined;
  writeRun(tx, { id, memberId, map, rules: RULES_VERSION, run: game.save(), events: [{ kind: 'began' }], replay });
  if (isDungeonOfDay(map)) tx.schedule('deadlines', DAILY_RUN, memberId, expiryOf(map.name), tx.now);
=======
  // An uploaded map is played with the sheet and the seed that it was proved with, so the proof holds for everyone.
  const standard = sheetAtLevel(STANDARD_SHEETS[hero.sheet.class], world.blueprint.level, content.rules.tuning.growth);
  const { game } = shipped
    ? Expedition.begin(world, map.name, await travellerOf(tx, player), newId())
    : { game: Game.begin(world, { ...hero, sheet: standard }, map.hash) };
  const slot = map.origin === 'draft' ? DRAFT_SLOT : map.name;
  await keepIfUnreadable(tx, memberId, slot);
  await switchSlot(tx, player, slot);
  const run = game.save();
  tx.write(RUN, runId(memberId, slot), { id, memberId, map, rules: RULES_VERSION, run, events: [{ kind: 'began' }] });
>>>>>>> 8797cde (Back up, restore and migrate, and say why a press was not saved)
}
