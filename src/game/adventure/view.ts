import { type Move, movesWith } from '../combat/move.ts';
import { blowOf } from '../combat/round.ts';
import type { Character } from '../entities/character.ts';
import { RiddleLocation } from '../locations/riddle.ts';
import type { MoverKind } from '../movers/mover.ts';
import { lineOfFire } from '../movers/reach.ts';
import type { Action, Refusal } from './action.ts';
import type { TaskKind } from './blueprint.ts';
import { fleeingCost, foeOf, furyIn } from './fight.ts';
import type { Game } from './game.ts';
import { DIRECTIONS, type Direction, type Position } from './geometry.ts';
import { Routes } from './routes.ts';
import type { Fight } from './run.ts';
import { cellsInSight } from './sight.ts';
import { hazardAhead } from './travel.ts';

/** A cell as the player knows it. */
export interface KnownCell {
  cell: number;
  word: string;
  position: Position;
  inSight: boolean;
  visited: boolean;
  cleared: boolean;
  /** Whether going there is, at this moment, a step towards winning. */
  isGoal: boolean;
}

export interface Exit {
  direction: Direction;
  to?: KnownCell;
  refusal?: Refusal;
}

/** The nearest thing left to do. Under fog only its bearing is known. */
export type Lead = { cell: KnownCell; offset: Position } | { task: TaskKind | 'castle'; bearing: Position };

export interface SeenMover {
  kind: MoverKind;
  cell: number;
  /** The cell that it, or a spitter's spit, enters next. */
  next?: { cell: number; direction: Direction };
}

/** Somewhere to travel to. Without a `place`, it is the nearest edge of the fog. */
export interface Waypoint {
  cell: number;
  steps: number;
  place?: KnownCell;
  /** Whether its first step is into harm. */
  isRisky: boolean;
}

export interface FightView extends Pick<Fight, 'round' | 'charges' | 'foeCharges' | 'tell'> {
  foe: Character;
  fury: number;
  fleeingCost: number;
  /** For each move that the hero may choose, what it would do against each move of the tell. */
  forecasts: { move: Move; outcomes: { dealt: number; taken: number; healed: number }[] }[];
}

export interface RiddleView {
  question: string;
  options: { text: string; tried: boolean }[];
  /** For a riddle without options. */
  hint?: string;
}

/** A game as its player may see it: without what lies under fog, a monster's intent, or a riddle's answer. */
export class PlayerView {
  readonly #game: Game;
  readonly #language: string;
  readonly #inSight: Set<number>;

  /** `language` is the one that riddles are put in. */
  constructor(game: Game, language = 'en') {
    this.#language = language;
    this.#game = game;
    this.#inSight = cellsInSight(game.journey);
  }

  /** Undefined under fog. */
  cell(cell: number): KnownCell | undefined {
    const { world, seen, openTasks } = this.#game.journey;
    if (!seen.has(cell)) return undefined;
    const { appearance: word, visited, cleared } = this.#game.locationAt(cell);
    const isGoal = word === 'castle' ? openTasks === 0 : !cleared && world.taskAt(cell) !== undefined;
    return { cell, word, position: world.positionOf(cell), inSight: this.#inSight.has(cell), visited, cleared, isGoal };
  }

  /** What lies in each direction, and why it cannot be entered if it cannot. */
  get exits(): Exit[] {
    const { world, cell } = this.#game.journey;
    return DIRECTIONS.map((direction) => {
      const next = world.neighbour(cell, direction);
      if (next === undefined) return { direction, refusal: 'edge' };
      return { direction, to: this.cell(next), refusal: this.#game.locationAt(next).obstacle };
    });
  }

  /** The nearest goal, with those that have been seen coming first. */
  get lead(): Lead | undefined {
    const { world, cell: here, openTasks, cleared, seen } = this.#game.journey;
    const goals = openTasks > 0 ? world.tasks.filter((cell) => !cleared.has(cell)) : world.cellsOf('castle');
    const known = goals.filter((cell) => seen.has(cell));
    const nearest = world.nearest(here, known.length > 0 ? known : goals);
    if (nearest === undefined) return undefined;
    const offset = world.offset(here, nearest);
    const cell = this.cell(nearest);
    if (cell) return { cell, offset };
    return { task: world.taskAt(nearest) ?? 'castle', bearing: { x: Math.sign(offset.x), y: Math.sign(offset.y) } };
  }

  /** Those in sight, and every wisp, as wisps glow through fog. */
  get movers(): SeenMover[] {
    const { journey } = this.#game;
    const shown = journey.movers.filter(({ kind, cell }) => kind === 'wisp' || this.#inSight.has(cell));
    return shown.map(({ kind, cell, heading, beats }) => {
      const [next] = heading ? lineOfFire(journey, cell, heading, kind === 'spit' ? beats : 1) : [];
      return { kind, cell, next: heading && next !== undefined ? { cell: next, direction: heading } : undefined };
    });
  }

  /** The known places that can be walked to, nearest first, and the way into the fog if there is one. */
  get waypoints(): Waypoint[] {
    const { journey } = this.#game;
    const routes = new Routes(journey);
    const { ends } = routes;
    const places = ends.filter(({ cell }) => this.#game.locationAt(cell).isLandmark);
    const bordersFog = (cell: number): boolean =>
      DIRECTIONS.some((direction) => !journey.seen.has(journey.world.neighbour(cell, direction) ?? cell));
    const frontier = ends.find(({ cell }) => bordersFog(cell) && this.#game.locationAt(cell).isThoroughfare);
    const isRisky = (cell: number): boolean => hazardAhead(journey, routes.to(cell)[0] ?? journey.facing) === 'danger';
    const all = [...places.map((end) => ({ ...end, place: this.cell(end.cell) })), ...(frontier ? [frontier] : [])];
    return all.map((end) => ({ ...end, isRisky: isRisky(end.cell) }));
  }

  /** The fight in hand, with the monster's tell in place of its intent. */
  get fight(): FightView | undefined {
    const { journey } = this.#game;
    if (journey.phase.kind !== 'fighting') return undefined;
    const { round, charges, foeCharges, tell, foeHealth } = journey.phase;
    const foe = foeOf(journey, foeHealth);
    const fury = furyIn(journey, round);
    const forecasts = movesWith(charges).map((move) => ({
      move,
      outcomes: tell.map((likely) => {
        const mine = { fighter: journey.hero, move };
        const theirs = { fighter: foe, move: likely, bonus: fury };
        const { dealt, healed } = blowOf(mine, theirs);
        return { dealt, healed, taken: blowOf(theirs, mine).dealt };
      }),
    }));
    return { round, charges, foeCharges, tell, foe, fury, fleeingCost: fleeingCost(journey, journey.phase), forecasts };
  }

  /** The open riddle in the hero's cell. */
  get riddle(): RiddleView | undefined {
    const { cell, hasEnded } = this.#game.journey;
    const here = this.#game.locationAt(cell);
    if (!(here instanceof RiddleLocation) || here.cleared || hasEnded) return undefined;
    return here.askedIn(this.#language);
  }

  /** Every action that would be taken now, but for typed answers, travel, items, and shots on a map without movers. */
  get actions(): Action[] {
    const { phase, hasEnded, ammo, world } = this.#game.journey;
    if (hasEnded) return [];
    if (phase.kind === 'fighting') {
      return [...movesWith(phase.charges).map((move): Action => ({ kind: 'fight', move })), { kind: 'flee' }];
    }
    return [
      ...this.exits.filter((exit) => !exit.refusal).map(({ direction }): Action => ({ kind: 'step', direction })),
      ...(ammo > 0 && world.hasMovers ? DIRECTIONS : []).map((direction): Action => ({ kind: 'shoot', direction })),
      ...(this.riddle?.options ?? []).flatMap(({ tried }, option): Action[] =>
        tried ? [] : [{ kind: 'choose', option }],
      ),
    ];
  }
}
