import type { Journey } from '../../game/adventure/journey.ts';
import { Playthrough } from './playthrough.ts';
import { bottledHealth, purchase } from './supplies.ts';
import type { Tactics } from './tactics.ts';
import type { Trial } from './trial.ts';

/** Fights that depend on luck are judged by the mean of this many. */
const SAMPLES = 3;

/** What entering a cell is expected to do to the hero. */
export interface Effect {
  health: number;
  stamina: number;
  keys: number;
  /** The health that it takes to live through it. */
  danger: number;
  /** Health in potions, which keeps until it is needed, and the gold that they cost. */
  bottled: number;
  price: number;
}

export interface Effects {
  first: Effect;
  later: Effect;
  isTask: boolean;
  /** Whether the cell is used up by being cleared, or else by being visited. */
  clears: boolean;
}

const NOTHING: Effect = { health: 0, stamina: 0, keys: 0, danger: 0, bottled: 0, price: 0 };

function isNothing(effect: Effect): boolean {
  return Object.values(effect).every((amount) => amount === 0);
}

/** Learns what each map word does by trying it in the real game, so that a new location needs nothing here. */
export class EffectTable {
  readonly #trial: Trial;
  readonly #tactics: Tactics;
  readonly #hasForesight: boolean;
  readonly #byWord = new Map<string, Effects | undefined>();

  constructor(trial: Trial, tactics: Tactics, hasForesight: boolean) {
    this.#trial = trial;
    this.#tactics = tactics;
    this.#hasForesight = hasForesight;
  }

  /** Undefined for a cell that is only ground to cross. */
  at(cell: number): Effects | undefined {
    const word = this.#trial.world.wordAt(cell);
    if (word === 'o') return undefined;
    if (!this.#byWord.has(word)) this.#byWord.set(word, this.#learn(cell));
    return this.#byWord.get(word);
  }

  #learn(cell: number): Effects | undefined {
    const { world } = this.#trial;
    const isTask = world.taskAt(cell) !== undefined;
    const { effect, journey } = this.#try(cell, {});
    const first = journey.phase.kind === 'fighting' ? this.#tryFight(cell) : effect;
    const clears = journey.phase.kind === 'fighting' || journey.cleared.has(cell);
    journey.visited.add(cell);
    if (clears) journey.cleared.add(cell);
    const later = this.#try(cell, { visited: journey.visited.pack(), cleared: journey.cleared.pack() }).effect;
    return !isTask && isNothing(first) && isNothing(later) ? undefined : { first, later, isTask, clears };
  }

  /** Sends in a spent hero, who has room for all that the cell gives. */
  #try(cell: number, history: { visited?: number[]; cleared?: number[] }): { effect: Effect; journey: Journey } {
    const game = this.#trial.visit(cell, { ...history, health: 0, stamina: 0, keys: 1 });
    const { journey } = game;
    if (journey.phase.kind === 'exploring') this.#tactics.settle(new Playthrough(this.#trial, game), false);
    const { health, stamina } = journey.hero;
    let order = purchase(journey);
    while (order && this.#trial.play(game, order)) order = purchase(journey);
    const goods = { bottled: bottledHealth(journey), price: this.#trial.opening.pack.purse - journey.pack.purse };
    return { effect: { health, stamina, keys: journey.keys - 1, danger: Math.max(0, -health), ...goods }, journey };
  }

  #tryFight(cell: number): Effect {
    const { maxHealth, hasLuck } = this.#trial;
    const wins: Effect[] = [];
    for (let turn = 0; turn < (hasLuck ? SAMPLES : 1); turn++) {
      const play = new Playthrough(this.#trial, this.#trial.visit(cell, { stamina: 0, turn: turn * 100 }));
      if (!this.#tactics.settle(play, this.#hasForesight)) continue;
      const { health, stamina } = play.game.journey.hero;
      wins.push({ ...NOTHING, health: health - maxHealth, stamina, danger: maxHealth - play.lowestHealth });
    }
    if (wins.length === 0) return { ...NOTHING, health: -maxHealth, danger: maxHealth };
    const mean = (part: keyof Effect): number =>
      Math.round(wins.reduce((sum, win) => sum + win[part], 0) / wins.length);
    return { ...NOTHING, health: mean('health'), stamina: mean('stamina'), danger: mean('danger') };
  }
}
