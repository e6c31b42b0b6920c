import type { PlaceWord, Theme } from '../../game/adventure/blueprint.ts';
import type { Position } from '../../game/adventure/geometry.ts';
import type { Move } from '../../game/combat/move.ts';
import type { HeroClass } from '../../game/entities/sheet.ts';

// A scene is all that a picture shows, as plain data with its words already translated.

export const BOARD_COLUMNS = 9;
export const BOARD_ROWS = 7;

/** Users' text, and what to write instead if the fonts lack one of its characters. */
export interface Caption {
  text: string;
  fallback: string;
}

export interface Meter {
  value: number;
  max: number;
}

/** A game-icons.net icon, and the two ends of the gradient that fills it. */
export interface Portrait {
  icon: string;
  light: string;
  dark: string;
}

export type Figure = { place: Exclude<PlaceWord, 'o' | 'start' | 'wall' | 'water'> } | { monster: Portrait };

export interface Tile {
  terrain: 'ground' | 'wall' | 'water';
  figure?: Figure;
  /** `task` wears the gold diamond. `done` is taken, beaten, sprung or, for a door, open. */
  mark?: 'task' | 'done';
}

/** `outside` lies beyond the map's edge. `at` is the place on the map, which picks the ground's variant. */
export type BoardCell = 'outside' | 'fog' | (Tile & { at: Position; sight: 'visible' | 'remembered' });

export interface BoardScene {
  theme: Theme;
  title: Caption;
  tasks: Meter;
  /** BOARD_ROWS rows of BOARD_COLUMNS. Every other position in the scene counts within these. */
  cells: BoardCell[][];
  /** Edges that wrap, where they are in view: the column or row just inside each. */
  wraps: { west?: number; east?: number; north?: number; south?: number };
  hero: { class: HeroClass; at: Position; state: 'well' | 'low' | 'fallen' | 'victorious' };
  health: Meter;
  stamina: Meter;
  gold: number;
  /** Absent on a map without keys. */
  keys?: number;
  /** The word for low health. */
  lowLabel: string;
  /** What the last turn gave or cost, floating above the hero. */
  flash?: { text: string; tone: 'gain' | 'loss' };
  /** Across the board when the run has ended. */
  banner?: string;
}

export interface Contender {
  name: Caption;
  looks: { hero: HeroClass } | { monster: Portrait };
  health: Meter;
  state: 'well' | 'low' | 'fallen';
  charges: number;
  /** The last round, if there was one. */
  last?: { move: Move; label: string; lost: number; healed: number };
  /** In a duel: whether this side has chosen, in a word or two. */
  badge?: { text: string; ready: boolean };
}

export interface FightScene {
  theme: Theme;
  left: Contender;
  right: Contender;
  /** Above the cards, or in their place before the first round. */
  heading: string;
  bubble:
    | { kind: 'tell'; text: string; likely: { move: Move; label: string }[] }
    | { kind: 'announcement'; text: Caption };
}

/** A whole map for its author, from 1×1 to 512×512 cells. */
export interface OverviewScene {
  theme: Theme;
  title: Caption;
  columns: number;
  rows: number;
  /** `unknown` is a word that has no meaning yet. */
  tileAt(position: Position): Tile | 'unknown';
  start?: Position;
  wrap: boolean;
  /** Cells that a finding names. */
  flagged: Position[];
}
