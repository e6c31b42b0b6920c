import type { Action } from '../../game/adventure/action.ts';
import type { Journey } from '../../game/adventure/journey.ts';
import type { Hitch } from '../../game/campaign/adventure.ts';
import { noteWin } from '../door/door.ts';
import type { Session } from '../services.ts';
import { type Transaction, transact } from '../transaction.ts';
import { findMap, findOpenMap } from './atlas.ts';
import { book, resume } from './expeditions.ts';
import { hasEnded, RUN, readCurrent, runId, type SavedRun, startRun, switchSlot } from './runs.ts';

const POSTING_MS = 10_000;

/** The moment that a button was drawn for. */
interface Moment {
  run: string;
  turn: number;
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
export function act(
  session: Session,
  action: Action | ((journey: Journey) => Action),
  moment?: Moment,
): Promise<Hitch> {
  return onCurrentRun(session, moment, async (tx, { player, saved }) => {
    const { game, expedition } = await resume(tx, player, saved);
    const turn = (expedition ?? game).play(typeof action === 'function' ? action(game.journey) : action);
    if ('refusal' in turn) return turn.refusal;
    if (expedition) book(tx, player, expedition, turn.events);
    if (game.outcome === 'won') await noteWin(tx, player, saved.map);
    tx.write(RUN, runId(player.memberId, player.slot), { ...saved, run: game.save(), events: turn.events });
    return undefined;
  });
}

/** Begins the current map again, in its newest version. */
export function restart(session: Session, moment: Moment): Promise<Hitch> {
  return onCurrentRun(session, moment, async (tx, { player, saved }) => {
    const map = saved.map.origin === 'draft' ? saved.map : await findMap(tx, saved.map.name);
    if (!map) return 'map-removed';
    await startRun(tx, player, map);
    return undefined;
  });
}

/** Goes back to the run parked on a map, or begins one. */
export function switchMap(session: Session, name: string): Promise<Hitch> {
  return onCurrentRun(session, undefined, async (tx, { player }) => {
    const parked = await tx.read(RUN, runId(player.memberId, name));
    const map = await findOpenMap(tx, player.career, name);
    if (parked && !hasEnded(parked)) await switchSlot(tx, player, name);
    else if (typeof map === 'string') return map;
    else await startRun(tx, player, map);
    return undefined;
  });
}

/** Allows a won run to be shown to the channel, unless it has been or is just being. */
export function claimShare(session: Session, moment: Moment): Promise<boolean> {
  return transact(session, async (tx) => {
    const { player, saved } = (await readCurrent(tx, session.memberId)) ?? {};
    if (!player || !saved || isStale(saved, moment)) return false;
    const { share = 0, run, map } = saved;
    if (share === 'posted' || tx.now - share < POSTING_MS || run.phase.kind !== 'won' || map.origin === 'draft')
      return false;
    tx.write(RUN, runId(player.memberId, player.slot), { ...saved, share: tx.now });
    return true;
  });
}

/** Records that the channel has seen the win. Without this, as after a lost answer, it can soon be shared again. */
export async function markShared({ receipt, ...session }: Session, moment: Moment): Promise<void> {
  await onCurrentRun(session, moment, async (tx, { player, saved }) => {
    tx.write(RUN, runId(player.memberId, player.slot), { ...saved, share: 'posted' });
    return undefined;
  });
}
