import type { Action, Refusal } from '../../game/adventure/action.ts';
import { Game } from '../../game/adventure/game.ts';
import type { Session } from '../services.ts';
import { type Transaction, transact } from '../transaction.ts';
import { findMap } from './atlas.ts';
import { reward } from './rewards.ts';
import { hasEnded, RUN, readCurrent, runId, type SavedRun, startRun, switchSlot } from './runs.ts';
import { loadWorld } from './worlds.ts';

/** The moment that a button was drawn for. */
export interface Moment {
  run: string;
  turn: number;
}

/** Why nothing, or not quite what was asked, happened. Undefined when all went as asked. */
export type Hitch = Refusal | 'stale' | 'map-removed' | 'unknown-map' | undefined;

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

/** Plays one action. With a `moment`, only if the run is still at it. */
export function act(session: Session, action: Action, moment?: Moment): Promise<Hitch> {
  return onCurrentRun(session, moment, async (tx, { player, saved }) => {
    const game = new Game(await loadWorld(tx, saved.map.hash), saved.run);
    const turn = game.play(action);
    if ('refusal' in turn) return turn.refusal;
    const played = { ...saved, run: game.save(), events: turn.events };
    const events = [...turn.events, ...reward(tx, player, played)];
    tx.write(RUN, runId(player.memberId, player.slot), { ...played, events });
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
export function travelTo(session: Session, name: string): Promise<Hitch> {
  return onCurrentRun(session, undefined, async (tx, { player }) => {
    const parked = await tx.read(RUN, runId(player.memberId, name));
    const map = await findMap(tx, name);
    if (parked && !hasEnded(parked)) await switchSlot(tx, player, name);
    else if (map) await startRun(tx, player, map);
    else return 'unknown-map';
    return undefined;
  });
}
