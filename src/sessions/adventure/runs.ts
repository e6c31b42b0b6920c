import { z } from 'zod';
import { eventSchema } from '../../game/adventure/events.ts';
import { Game } from '../../game/adventure/game.ts';
import { type MapRef, mapRefSchema } from '../../game/adventure/map-name.ts';
import { runSchema } from '../../game/adventure/run.ts';
import { Expedition } from '../../game/campaign/expedition.ts';
import { STANDARD_SHEETS, sheetAtLevel } from '../../game/entities/heroes.ts';
import { RULES_VERSION } from '../../game/rules.ts';
import { type DocumentKind, keyOf, memberKey } from '../documents.ts';
import { PLAYER, type Player, travellerOf } from '../players.ts';
import type { Transaction } from '../transaction.ts';
import { BLUEPRINT, loadWorld } from './worlds.ts';

/** No map can have this name. */
const DRAFT_SLOT = '#draft';

const savedRunSchema = z.object({
  /** New with each attempt. With the turn, it is what a button has to match, so it is never the seed. */
  id: z.string(),
  memberId: z.string(),
  map: mapRefSchema,
  rules: z.int(),
  run: runSchema,
  /** The last turn's, so that a redrawn screen tells the same story. */
  events: z.array(eventSchema),
  /** When showing the win to the channel was last begun, or that it has been shown. */
  share: z.union([z.int(), z.literal('posted')]).optional(),
});
export type SavedRun = z.infer<typeof savedRunSchema>;

export const RUN: DocumentKind<SavedRun> = {
  name: 'run',
  schema: savedRunSchema,
  tags: ({ memberId, map }, guildId) => [memberKey(guildId, memberId), keyOf(BLUEPRINT, guildId, map.hash)],
};

export function runId(memberId: string, slot: string): string {
  return `${memberId}/${slot}`;
}

/** The member's player document and the run that they are on. Undefined if they have no hero. */
export async function readCurrent(
  tx: Transaction,
  memberId: string,
): Promise<{ player: Player; saved: SavedRun } | undefined> {
  const player = await tx.read(PLAYER, memberId);
  const saved = player && (await tx.read(RUN, runId(memberId, player.slot)));
  return player && saved && { player, saved };
}

export function hasEnded({ run }: SavedRun): boolean {
  return run.phase.kind === 'won' || run.phase.kind === 'fallen';
}

/** Makes `slot` the one being played. The run that is left stays parked, unless it is over or only a trial. */
export async function switchSlot(tx: Transaction, player: Player, slot: string): Promise<void> {
  const slots = new Set([...player.slots.filter((each) => each !== slot), slot]);
  const left = player.slot === slot ? undefined : await tx.read(RUN, runId(player.memberId, player.slot));
  if (left && (hasEnded(left) || left.map.origin === 'draft')) {
    tx.delete(RUN, runId(player.memberId, player.slot));
    slots.delete(player.slot);
  }
  tx.write(PLAYER, player.memberId, { ...player, slot, slots: [...slots] });
}

/** Begins a new attempt on a map, in place of any earlier one. */
export async function startRun(tx: Transaction, player: Player, map: MapRef): Promise<void> {
  const { content, newId } = tx.services;
  const { memberId, hero } = player;
  const shipped = map.origin === 'shipped' ? content.maps.get(map.name) : undefined;
  if (shipped && !(await tx.read(BLUEPRINT, map.hash))) tx.write(BLUEPRINT, map.hash, shipped.blueprint);
  const world = await loadWorld(tx, map.hash);
  const id = newId();
  // An uploaded map is played with the sheet and the seed that it was proved with, so the proof holds for everyone.
  const standard = sheetAtLevel(STANDARD_SHEETS[hero.sheet.class], world.blueprint.level, content.rules.tuning.growth);
  const { game } = shipped
    ? Expedition.begin(world, map.name, await travellerOf(tx, player), newId())
    : { game: Game.begin(world, { ...hero, sheet: standard }, map.hash) };
  const slot = map.origin === 'draft' ? DRAFT_SLOT : map.name;
  await switchSlot(tx, player, slot);
  const run = game.save();
  tx.write(RUN, runId(memberId, slot), { id, memberId, map, rules: RULES_VERSION, run, events: [{ kind: 'began' }] });
}
