import { chargesAfter, MAX_CHARGES, MOVES, type Move } from '../../../../src/engine/combat/move.ts';
import { blowOf } from '../../../../src/engine/combat/round.ts';
import { embody } from '../../../../src/engine/entities/heroes.ts';
import type { Sheet } from '../../../../src/engine/entities/sheet.ts';
import type { Handbook, SeenFight } from './screen.ts';

/** The search ends here, and what is left of the foe is taken to cost as much health. */
const LAST_ROUND = 14;
const DEATH = 1000;
/** As places in `MOVES`. A furious monster does not guard. */
const TELLS = MOVES.flatMap((_, first) => [...MOVES.keys()].slice(first + 1).map((second) => [first, second]));
const FURIOUS_TELLS = TELLS.filter((tell) => !tell.includes(MOVES.indexOf('guard')));

interface Option {
  move: Move;
  /** Against each of `MOVES`. */
  outcomes: { dealt: number; healed: number; taken: number }[];
}

/** `table` has a row for each of the hero's moves, with its cost against each reply. */
function leastCost(table: number[][], tell: number[]): number {
  let least = DEATH;
  for (const row of table) least = Math.min(least, (row[tell[0]] + row[tell[1]]) / 2);
  return least;
}

/**
 * Plays a fight to lose the least health. It knows the table of damage but no monster's habits, so it takes every tell
 * to come, and both moves of a tell, as equally likely.
 */
export class Tactics {
  static readonly #known = new Map<string, Tactics>();
  readonly #options: Option[];
  readonly #foeHealth: number;
  readonly #fury: Handbook['fury'];
  readonly #costs: Float32Array;

  /** Shared between players, because the same pairings come up thousands of times. */
  static of(hero: Sheet, foe: Sheet, moves: readonly Move[], fury: Handbook['fury']): Tactics {
    const [mine, theirs] = [hero, foe].map((sheet) => [sheet.class, sheet.strength, sheet.intelligence, sheet.armour]);
    const key = [mine, theirs, foe.maxHealth, moves, fury.fromRound, fury.damage].join();
    if (!Tactics.#known.has(key)) Tactics.#known.set(key, new Tactics(hero, foe, moves, fury));
    return Tactics.#known.get(key);
  }

  private constructor(hero: Sheet, foe: Sheet, moves: readonly Move[], fury: Handbook['fury']) {
    const [me, it] = [hero, foe].map((sheet) => embody({ name: sheet.class, sheet }));
    this.#options = moves.map((move) => ({
      move,
      outcomes: MOVES.map((reply) => {
        const mine = { fighter: me, move };
        const theirs = { fighter: it, move: reply };
        const { dealt, healed } = blowOf(mine, theirs);
        return { dealt, healed, taken: blowOf(theirs, mine).dealt };
      }),
    }));
    this.#foeHealth = foe.maxHealth;
    this.#fury = fury;
    this.#costs = new Float32Array((foe.maxHealth + 1) * LAST_ROUND * (MAX_CHARGES + 1)).fill(Number.NaN);
  }

  /** The health that a whole fight is expected to cost. */
  expectedCost(charges: number): number {
    return this.#costFrom(this.#foeHealth, charges, 1);
  }

  choose({ foe, charges, round, tell }: SeenFight, health: number): Move {
    const open = this.#open(charges);
    const costs = open.map((option) => {
      const byReply = this.#costsOf(option, foe.health, charges, round, health);
      return tell.reduce((sum, reply) => sum + byReply[MOVES.indexOf(reply)], 0);
    });
    return open[costs.indexOf(Math.min(...costs))].move;
  }

  #open(charges: number): Option[] {
    return this.#options.filter(({ move }) => move !== 'power' || charges > 0);
  }

  #furyIn(round: number): number {
    return Math.max(0, round - this.#fury.fromRound + 1) * this.#fury.damage;
  }

  /** What a move costs against each reply, in this round and those after it. */
  #costsOf({ move, outcomes }: Option, foeHealth: number, charges: number, round: number, health = DEATH): number[] {
    return outcomes.map(({ dealt, healed, taken }) => {
      const lost = (taken > 0 ? taken + this.#furyIn(round) : 0) - healed;
      return lost > health ? DEATH : lost + this.#costFrom(foeHealth - dealt, chargesAfter(move, charges), round + 1);
    });
  }

  #costFrom(foeHealth: number, charges: number, round: number): number {
    if (foeHealth < 0) return 0;
    if (round > LAST_ROUND) return foeHealth + this.#furyIn(round);
    const index = (foeHealth * LAST_ROUND + round - 1) * (MAX_CHARGES + 1) + charges;
    if (Number.isNaN(this.#costs[index])) {
      const table = this.#open(charges).map((option) => this.#costsOf(option, foeHealth, charges, round));
      const tells = this.#furyIn(round) > 0 ? FURIOUS_TELLS : TELLS;
      this.#costs[index] = tells.reduce((sum, tell) => sum + leastCost(table, tell), 0) / tells.length;
    }
    return this.#costs[index];
  }
}
