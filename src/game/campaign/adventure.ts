import type { Refusal } from '../adventure/action.ts';
import type { GameEvent } from '../adventure/events.ts';
import type { Game } from '../adventure/game.ts';
import type { MapRef } from '../adventure/map-name.ts';
import type { PlayerView } from '../adventure/view.ts';
import type { RecordReport } from '../ranking/boards.ts';
import type { DailyReport } from '../ranking/daily.ts';
import type { Career } from './career.ts';

/** A member's run as it stands: what the sessions load, and the screens show. */
export interface Adventure {
  owner: string;
  runId: string;
  map: MapRef;
  game: Game;
  /** All of the game that a screen may show. */
  view: PlayerView;
  /** The last turn's. */
  events: GameEvent[];
  /** The member's own, whatever purse the map has lent them. */
  gold: number;
  career: Career;
  shared: boolean;
  /** Where else to go, once the run has ended. */
  destinations: Destination[];
  /** At the start of a day's dungeon: the turns that its proof took. */
  par?: number;
  /** Once a ranked run has ended: the day's counted result, or the member's best on the map. */
  daily?: DailyReport;
  record?: RecordReport;
}

/** A map that a player can begin or go back to. */
export interface Destination {
  name: string;
  origin: 'shipped' | 'server';
  state: 'new' | 'unfinished' | 'won';
}

/** Why nothing, or not quite what was asked, happened. Undefined when all went as asked. */
export type Hitch = Refusal | 'stale' | 'map-removed' | 'unknown-map' | 'closed-map' | undefined;
