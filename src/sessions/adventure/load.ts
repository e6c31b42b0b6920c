import type { GameEvent } from '../../game/adventure/events.ts';
import { Game } from '../../game/adventure/game.ts';
import type { MapRef } from '../../game/adventure/map-name.ts';
import type { Career } from '../../game/campaign/career.ts';
import { goldOf, PLAYER } from '../players.ts';
import type { Session } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';
import { type Destination, destinationsOf } from './atlas.ts';
import { expeditionOf } from './expeditions.ts';
import { readCurrent } from './runs.ts';
import { loadWorld } from './worlds.ts';

/** A member's run as it stands in the store, ready to be shown. */
export interface Adventure {
  owner: string;
  runId: string;
  map: MapRef;
  game: Game;
  events: GameEvent[];
  /** The member's own, whatever purse the map has lent them. */
  gold: number;
  career: Career;
  shared: boolean;
  /** Where else to go, once the run has ended. */
  destinations: Destination[];
}

/** Undefined if the member has no hero. */
export function loadAdventure({ services, guildId, memberId }: Session): Promise<Adventure | undefined> {
  return transact({ services, guildId }, async (tx) => {
    const current = await readCurrent(tx, memberId);
    if (!current) return undefined;
    const { player, saved } = current;
    const { id: runId, map, run, events, shared = false } = saved;
    const world = await loadWorld(tx, map.hash);
    const game = (await expeditionOf(tx, world, player, saved))?.game ?? new Game(world, run);
    const destinations = game.outcome ? await destinationsOf(tx, player) : [];
    const gold = await goldOf(tx, memberId);
    return { owner: memberId, runId, map, game, events, gold, career: player.career, shared, destinations };
  });
}

export async function listDestinations(session: Session): Promise<Destination[]> {
  const tx = new Transaction(session);
  return destinationsOf(tx, await tx.read(PLAYER, session.memberId));
}
