import type { Action, Refusal } from '../../game/adventure/action.ts';
import { Game } from '../../game/adventure/game.ts';
import type { Journey } from '../../game/adventure/journey.ts';
import { isOpen } from '../../game/campaign/career.ts';
import type { Session } from '../services.ts';
import { type Transaction, transact } from '../transaction.ts';
import { findMap } from './atlas.ts';
import { book, expeditionOf } from './expeditions.ts';
import { hasEnded, RUN, readCurrent, runId, type SavedRun, startRun, switchSlot } from './runs.ts';
import { loadWorld } from './worlds.ts';

/** The moment that a button was drawn for. */
export interface Moment {
  run: string;
  turn: number;
}

/** Why nothing, or not quite what was asked, happened. Undefined when all went as asked. */
export type Hitch = Refusal | 'stale' | 'map-removed' | 'unknown-map' | 'closed-map' | undefined;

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
    const world = await loadWorld(tx, saved.map.hash);
    const expedition = await expeditionOf(tx, world, player, saved);
    const game = expedition?.game ?? new Game(world, saved.run);
    const turn = (expedition ?? game).play(typeof action === 'function' ? action(game.journey) : action);
    if ('refusal' in turn) return turn.refusal;
    if (expedition) book(tx, player, expedition, turn.events);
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
    const { campaign } = tx.services.content.rules;
    const parked = await tx.read(RUN, runId(player.memberId, name));
    const map = await findMap(tx, name);
    if (parked && !hasEnded(parked)) await switchSlot(tx, player, name);
    else if (!map) return 'unknown-map';
    else if (map.origin === 'shipped' && !isOpen(player.career, campaign, name)) return 'closed-map';
    else await startRun(tx, player, map);
    return undefined;
  });
}

/** Allows a won run to be shown to the channel, once. */
export function claimShare(session: Session, moment: Moment): Promise<boolean> {
  return transact(session, async (tx) => {
    const { player, saved } = (await readCurrent(tx, session.memberId)) ?? {};
    if (!player || !saved || isStale(saved, moment)) return false;
    if (saved.shared || saved.run.phase.kind !== 'won' || saved.map.origin === 'draft') return false;
    tx.write(RUN, runId(player.memberId, player.slot), { ...saved, shared: true });
    return true;
  });
}
