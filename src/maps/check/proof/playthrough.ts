import type { Move } from '../../../engine/combat/move.ts';
import { RiddleLocation } from '../../../engine/locations/riddle.ts';
import type { Action } from '../../../engine/run/action.ts';
import type { Game } from '../../../engine/run/game.ts';
import { DIRECTIONS } from '../../../engine/run/geometry.ts';
import type { RunState } from '../../../engine/run/run-state.ts';
import type { Trial } from './trial.ts';

/**
 * One step in each direction. A long replay holds these few objects many times over, rather than a copy for each
 * turn.
 */
export const STEP_ACTIONS: readonly Action[] = DIRECTIONS.map((direction) => ({ kind: 'step', direction }));

export const SEARCH_ACTION: Action = { kind: 'search' };

export const FIGHT_ACTIONS: Readonly<Record<Move, Action>> = {
  attack: { kind: 'fight', move: 'attack' },
  guard: { kind: 'fight', move: 'guard' },
  feint: { kind: 'fight', move: 'feint' },
  power: { kind: 'fight', move: 'power' },
};

/** The right answer, if the hero stands at an open riddle. */
export function rightAnswer(game: Game): Action | undefined {
  const here = game.locationAt(game.run.cell);
  if (!(here instanceof RiddleLocation) || here.cleared) return undefined;
  const text = here.riddle.answers[0] ?? '';
  const option = here.options.indexOf(text);
  return option < 0 ? { kind: 'answer', text } : { kind: 'choose', option };
}

/** The actions since a playthrough was forked, and a link to those before, so that forks share their common past. */
interface Trail {
  before?: Trail;
  actions: Action[];
}

/** A way to win. */
export interface Win {
  actions: Action[];
  /** The lowest that the hero's health fell, as a share of the maximum. */
  margin: number;
  /** The first monster that was beaten by knowing its draws. */
  foreseen?: number;
}

/** A real game, and the record of how it came to be where it is. */
export class Playthrough {
  readonly game: Game;
  foreseen: number | undefined;
  readonly #trial: Trial;
  readonly #trail: Trail = { actions: [] };
  #lowest: number;
  #saved: RunState | undefined;

  constructor(trial: Trial, game: Game = trial.resume(trial.opening)) {
    this.#trial = trial;
    this.game = game;
    this.#lowest = game.run.hero.health;
  }

  get lowestHealth(): number {
    return this.#lowest;
  }

  /** Returns whether the action was taken and the hero lived. */
  play(action: Action): boolean {
    if (!this.#trial.play(this.game, action)) return false;
    const { hero, events } = this.game.run;
    const healed = events.reduce((sum, event) => sum + (event.kind === 'refreshed' ? event.health : 0), 0);
    this.#lowest = Math.min(this.#lowest, hero.health - healed);
    this.#trail.actions.push(action);
    return !hero.isDead;
  }

  /** A copy to play on. After the first fork the original must not be played, as its saved state is reused. */
  fork(): Playthrough {
    this.#saved ??= this.#trial.save(this.game);
    const copy = new Playthrough(this.#trial, this.#trial.resume(this.#saved));
    copy.#trail.before = this.#trail;
    copy.#lowest = this.#lowest;
    copy.foreseen = this.foreseen;
    return copy;
  }

  asWin(): Win {
    const pieces: Action[][] = [];
    for (let trail: Trail | undefined = this.#trail; trail; trail = trail.before) pieces.push(trail.actions);
    return { actions: pieces.reverse().flat(), margin: this.#lowest / this.#trial.maxHealth, foreseen: this.foreseen };
  }
}
