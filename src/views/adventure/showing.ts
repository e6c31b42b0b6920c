import type { Refusal } from '../../game/adventure/action.ts';
import type { GameEvent } from '../../game/adventure/events.ts';
import type { Game } from '../../game/adventure/game.ts';
import type { MapRef } from '../../game/adventure/map-name.ts';
import type { Career } from '../../game/campaign/career.ts';
import type { Drawn } from '../controls.ts';

/** A run to be shown to its player. */
export interface Showing {
  owner: string;
  runId: string;
  map: MapRef;
  game: Game;
  events: GameEvent[];
  /** The member's own, whatever purse the map has lent them. */
  gold: number;
  career: Career;
  shared: boolean;
  destinations: Destination[];
  /** Why the last press did not do what it asked. */
  hitch?: Refusal | 'stale' | 'map-removed' | 'unknown-map' | 'closed-map';
}

export interface Destination {
  name: string;
  origin: 'shipped' | 'server';
  state: 'new' | 'parked' | 'won';
}

export function momentOf({ owner, runId, game }: Showing): Drawn {
  return { owner, run: runId, turn: game.journey.turn };
}

/** A refusal takes the place of the last turn's story. A stale press does not, as half of a double click is one. */
export function eventsShown({ hitch, events }: Showing): GameEvent[] {
  return hitch && hitch !== 'stale' ? [] : events;
}
