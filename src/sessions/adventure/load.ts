import type { Adventure, Destination } from '../../game/campaign/adventure.ts';
import { goldOf, PLAYER } from '../players.ts';
import type { Session } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';
import { destinationsOf } from './atlas.ts';
import { resume } from './expeditions.ts';
import { readCurrent } from './runs.ts';

/** Undefined if the member has no hero. */
export function loadAdventure({ services, guildId, memberId }: Session): Promise<Adventure | undefined> {
  return transact({ services, guildId }, async (tx) => {
    const current = await readCurrent(tx, memberId);
    if (!current) return undefined;
    const { player, saved } = current;
    const { id: runId, map, events } = saved;
    const shared = saved.share === 'posted';
    const { game } = await resume(tx, player, saved);
    const destinations = game.outcome ? await destinationsOf(tx, player) : [];
    const gold = await goldOf(tx, memberId);
    return { owner: memberId, runId, map, game, events, gold, career: player.career, shared, destinations };
  });
}

export async function listDestinations(session: Session): Promise<Destination[]> {
  const tx = new Transaction(session);
  return destinationsOf(tx, await tx.read(PLAYER, session.memberId));
}
