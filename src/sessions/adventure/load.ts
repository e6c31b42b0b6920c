import type { GameEvent } from '../../game/adventure/events.ts';
import { Game } from '../../game/adventure/game.ts';
import type { MapRef } from '../../game/adventure/map-name.ts';
import { goldOf, PLAYER } from '../players.ts';
import type { Session } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';
import { type Destination, destinationsOf } from './atlas.ts';
import { readCurrent } from './runs.ts';
import { loadWorld } from './worlds.ts';

/** A member's run as it stands in the store, ready to be shown. */
export interface Adventure {
  owner: string;
  runId: string;
  map: MapRef;
  game: Game;
  events: GameEvent[];
  gold: number;
  /** Where else to go, once the run has ended. */
  destinations: Destination[];
}

/** Undefined if the member has no hero. */
export function loadAdventure({ services, guildId, memberId }: Session): Promise<Adventure | undefined> {
  return transact({ services, guildId }, async (tx) => {
    const current = await readCurrent(tx, memberId);
    if (!current) return undefined;
    const { id, map, run, events } = current.saved;
    const game = new Game(await loadWorld(tx, map.hash), run);
    const destinations = game.outcome ? await destinationsOf(tx, current.player) : [];
    return { owner: memberId, runId: id, map, game, events, gold: await goldOf(tx, memberId), destinations };
  });
}

export async function listDestinations(session: Session): Promise<Destination[]> {
  const tx = new Transaction(session);
  return destinationsOf(tx, await tx.read(PLAYER, session.memberId));
}
