import type { Hero } from '../../engine/entities/heroes.ts';
import type { HeroClass } from '../../engine/entities/sheet.ts';
import type { TitledMap } from '../../engine/run/map-name.ts';
import type { World } from '../../engine/run/world.ts';
import type { DailyResult } from '../daily/ranking.ts';
import type { Rating } from '../duels/rules/rating.ts';
import type { Route } from './route.ts';

export const STANDING_BOARDS = ['duels', 'daily', 'yesterday', 'week', 'last-week'] as const;

/** A leaderboard of one server. Its `key` names it in a button, and still does when the day or the map has changed. */
export type Board = { key: string } & (
  | { kind: 'duels' }
  | { kind: 'daily' | 'week'; day: string; isCurrent: boolean }
  /** `id` is what its records are stored under. A shipped map has no `version`, and no `versions`. */
  | { kind: 'map'; id: string; map: TitledMap; version?: number; versions: number[]; isCurrent: boolean }
);

/** A board whose entries are runs. */
export type RunBoard = Exclude<Board, { kind: 'duels' }>;

/** A map that has a board. */
export interface RankedMap {
  name: string;
  isShipped: boolean;
}

/** The key of a map's board: of one version, or else of whichever is the current one. */
export function mapBoardKey(name: string, version?: number): string {
  return version === undefined ? `map/${name}` : `map/${name}/${version}`;
}

/** What a member did to stand on a board of the daily, a week or a map. */
export type Feat =
  | { kind: 'daily'; result: DailyResult }
  | { kind: 'week'; points: number; days: number }
  | { kind: 'map'; class: HeroClass; turns: number };

export interface Entry {
  memberId: string;
  place: number;
  /** Of their hero in this server, if they have one. */
  name: string | undefined;
  feat: Feat;
}

/** One page of a board, counted from 0, and the reader's own row wherever that stands. */
export interface Page<Row> {
  page: number;
  pages: number;
  size: number;
  rows: Row[];
  own: Row | undefined;
}

/** A member's best on a map, and its place in their server. */
export interface RecordReport {
  turns: number;
  place: number;
  entrants: number;
  /** Whether the run on the screen set it. */
  isNew: boolean;
  /** The version whose board it is on, if that is not the map's current one. */
  earlierVersion?: number;
}

/** The way that a ranked run took, and how it ended. */
export interface Trace {
  map: TitledMap;
  world: World;
  class: HeroClass;
  outcome: DailyResult['outcome'];
  turns: number;
  route: Route;
}

/** An entry's way, or why it is not shown: `changed` is a run that today's rules do not play out to its score. */
export type Retraced = (Trace & Pick<Entry, 'memberId' | 'name'>) | 'gone' | 'spoiler' | 'changed';

/** A member's row on the board of duel ratings. */
export interface Standing {
  memberId: string;
  place: number;
  hero: Hero | undefined;
  rating: Rating;
}
