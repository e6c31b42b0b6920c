import { SOLO } from '../../game/adventure/game.ts';
import { isDungeonOfDay, type MapRef } from '../../game/adventure/map-name.ts';
import { Expedition } from '../../game/campaign/expedition.ts';
import { expiryOf } from '../../game/ranking/calendar.ts';
import { RULES_VERSION } from '../../game/rules.ts';
import { PLAYER, type Player, travellerOf } from '../players.ts';
import { beginStandard } from '../records/replays.ts';
import type { Transaction } from '../transaction.ts';
import { findMap } from './atlas.ts';
import {
  DAILY_RUN,
  DAILY_SLOT,
  hasEnded,
  peekAtRun,
  RUN,
  readRun,
  runId,
  type SavedRun,
  slotOf,
  worldOf,
  writeRun,
} from './runs.ts';
import { BLUEPRINT } from './worlds.ts';

const RANKED: MapRef['origin'][] = ['server', 'record', 'daily'];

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
  const heroes = saved.run.heroes.map((hero) => ({ ...hero, name: player.hero.name }));
  return { player, saved: { ...saved, run: { ...saved.run, heroes } } };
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
  const game =
    map.origin === 'shipped'
      ? Expedition.begin(world, map.name, await travellerOf(tx, player), newId()).game
      : beginStandard(world, map.hash, hero.name, hero.sheet.class);
  // A damaged run is set aside only if it was read before it is written over.
  await peekAtRun(tx, memberId, slotOf(map));
  await switchSlot(tx, player, slotOf(map));
  const replay = RANKED.includes(map.origin) ? '' : undefined;
  writeRun(tx, {
    id,
    memberId,
    map,
    rules: RULES_VERSION,
    run: game.save(),
    events: [{ kind: 'began', seat: SOLO }],
    replay,
  });
  if (isDungeonOfDay(map)) tx.schedule('deadlines', DAILY_RUN, memberId, expiryOf(map.name), tx.now);
}
