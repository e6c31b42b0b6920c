import { isDungeonOfDay } from '../../game/adventure/map-name.ts';
import { PlayerView } from '../../game/adventure/view.ts';
import type { Adventure, Destination } from '../../game/campaign/adventure.ts';
import { readDay } from '../daily/days.ts';
import { reportOf } from '../daily/diary.ts';
import { goldOf, PLAYER } from '../players.ts';
import { recordReportOf } from '../records/records.ts';
import type { Session } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';
import { destinationsOf } from './destinations.ts';
import { resume } from './expeditions.ts';
import { readCurrent } from './slots.ts';

/** Undefined if the member has no hero. */
export function loadAdventure({ services, guildId, memberId }: Session): Promise<Adventure | undefined> {
  return transact({ services, guildId }, (tx) => readAdventure(tx, memberId));
}

export async function readAdventure(tx: Transaction, memberId: string): Promise<Adventure | undefined> {
  const current = await readCurrent(tx, memberId);
  if (!current) return undefined;
  const { player, saved } = current;
  const { id: runId, map, events } = saved;
  const shared = saved.share === 'posted';
  const { game } = await resume(tx, player, saved);
  const destinations = game.outcome ? await destinationsOf(tx, player) : [];
  const gold = await goldOf(tx, memberId);
  const isRecord = game.outcome === 'won' && (map.origin === 'record' || map.origin === 'server');
  const record = isRecord ? await recordReportOf(tx, saved) : undefined;
  const daily = game.outcome && map.origin === 'daily' ? await reportOf(tx, memberId, map.name) : undefined;
  const par = isDungeonOfDay(map) && game.run.turn === 0 ? (await readDay(tx, map.name)).par : undefined;
  const { career } = player;
  return {
    owner: memberId,
    runId,
    map,
    game,
    view: new PlayerView(game),
    events,
    gold,
    career,
    shared,
    destinations,
    record,
    daily,
    par,
  };
}

export async function listDestinations(session: Session): Promise<Destination[]> {
  const tx = new Transaction(session);
  return destinationsOf(tx, await tx.read(PLAYER, session.memberId));
}
