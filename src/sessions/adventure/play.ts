import type { Action } from '../../game/adventure/action.ts';
import { SOLO } from '../../game/adventure/game.ts';
import { isDungeonOfDay, type MapRef } from '../../game/adventure/map-name.ts';
import { PlayerView } from '../../game/adventure/view.ts';
import type { Adventure, Hitch } from '../../game/campaign/adventure.ts';
import { giveUp } from '../daily/attempts.ts';
import { noteWin } from '../door/door.ts';
import { PLAYER } from '../players.ts';
import type { Session } from '../services.ts';
import { type Transaction, transact } from '../transaction.ts';
import { findMap, findOpenMap } from './atlas.ts';
import { book, resume } from './expeditions.ts';
import { loadAdventure, readAdventure } from './load.ts';
import { keepScore } from './ranked.ts';
import { hasEnded, peekAtRun, type SavedRun, slotOf, writeRun } from './runs.ts';
import { mayShare } from './sharing.ts';
import { readCurrent, startRun, switchSlot } from './slots.ts';

/** The moment that a button was drawn for. */
interface Moment {
  run: string;
  turn: number;
}

/** How a member's run stands after a request. `adventure` is undefined if they have no hero. */
export interface Aftermath {
  adventure: Adventure | undefined;
  hitch?: Hitch;
}

type Current = NonNullable<Awaited<ReturnType<typeof readCurrent>>>;

function isStale({ id, run }: SavedRun, moment: Moment | undefined): boolean {
  return moment !== undefined && (moment.run !== id || moment.turn !== run.turn);
}

function onCurrentRun(
  session: Session,
  moment: Moment | undefined,
  decide: (tx: Transaction, current: Current) => Promise<Hitch>,
): Promise<Hitch> {
  return transact(session, async (tx) => {
    const current = await readCurrent(tx, session.memberId);
    if (!current) return undefined;
    return isStale(current.saved, moment) ? 'stale' : decide(tx, current);
  });
}

/** Plays one action, which may depend on how the run stands. With a `moment`, only if the run is still at it. */
export async function act(
  session: Session,
  action: Action | ((view: PlayerView) => Action),
  moment?: Moment,
): Promise<Aftermath> {
  let committed: Adventure | undefined;
  const hitch = await onCurrentRun(session, moment, async (tx, { player, saved }) => {
    const { game, expedition } = await resume(tx, player, saved);
    const view = new PlayerView(game);
    const taken = typeof action === 'function' ? action(view) : action;
    if (taken.kind === 'buy' && view.wouldWaste(taken.item, expedition !== undefined)) return 'no-use';
    const turn = expedition ? expedition.play(taken) : game.play(SOLO, taken);
    if ('refusal' in turn) return turn.refusal;
    if (expedition) book(tx, player, expedition, turn.events);
    if (game.outcome === 'won') await noteWin(tx, player, saved.map);
    writeRun(tx, await keepScore(tx, { ...saved, run: game.save(), events: turn.events }, game, taken));
    // This spares most presses a second load. An ending shows ranks, which are only known after the commit.
    const next = game.outcome ? undefined : await readAdventure(tx, player.memberId);
    tx.afterCommit.push(() => {
      committed = next;
    });
    return undefined;
  });
  return { adventure: committed ?? (await loadAdventure(session)), hitch };
}

/** A run on an uploaded map is a record attempt as it is. */
function forRecord(map: MapRef): MapRef {
  return map.origin === 'shipped' ? { ...map, origin: 'record' } : map;
}

async function mapToRestart(tx: Transaction, map: MapRef): Promise<MapRef | undefined> {
  if (map.origin === 'draft') return map;
  if (isDungeonOfDay(map)) return { ...map, origin: 'practice' };
  const newest = await findMap(tx, map.name);
  return newest && map.origin === 'record' ? forRecord(newest) : newest;
}

/** Begins the current map again, in its newest version. A counted daily is given up, and begun again as practice. */
export function restart(session: Session, moment: Moment): Promise<Hitch> {
  return onCurrentRun(session, moment, async (tx, { player, saved }) => {
    const map = await mapToRestart(tx, saved.map);
    if (!map) return 'map-removed';
    if (saved.map.origin === 'daily' && !hasEnded(saved)) await giveUp(tx, player, saved);
    await startRun(tx, player, map);
    return undefined;
  });
}

/** Goes back to the run parked on a map, or begins one: the ordinary run, or the attempt at its record. */
export function switchMap(session: Session, name: string, aim: 'play' | 'record' = 'play'): Promise<Hitch> {
  return transact(session, async (tx) => {
    const player = await tx.read(PLAYER, session.memberId);
    if (!player) return undefined;
    const found = await findOpenMap(tx, player.career, name);
    const map = typeof found === 'object' && aim === 'record' ? forRecord(found) : found;
    const slot = typeof map === 'string' ? name : slotOf(map);
    const parked = await peekAtRun(tx, player.memberId, slot);
    if (parked && !hasEnded(parked)) await switchSlot(tx, player, slot);
    else if (typeof map === 'string') return map;
    else await startRun(tx, player, map);
    return undefined;
  });
}

/** Allows a won run to be shown to the channel, unless it has been or is just being. Its picture would spoil a daily. */
export function claimShare(session: Session, moment: Moment): Promise<boolean> {
  return transact(session, async (tx) => {
    const { saved } = (await readCurrent(tx, session.memberId)) ?? {};
    if (!saved || isStale(saved, moment) || !mayShare(saved.share, tx.now)) return false;
    if (saved.run.phase.kind !== 'won' || saved.map.origin === 'draft' || isDungeonOfDay(saved.map)) return false;
    writeRun(tx, { ...saved, share: tx.now });
    return true;
  });
}

/** Records that the channel has seen the win. Without this, as after a lost answer, it can soon be shared again. */
export async function markShared({ receipt, ...session }: Session, moment: Moment): Promise<void> {
  await onCurrentRun(session, moment, async (tx, { saved }) => {
    writeRun(tx, { ...saved, share: 'posted' });
    return undefined;
  });
}
