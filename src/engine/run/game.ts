import { drink, wear } from '../items/using.ts';
import { locationAt } from '../locations/catalogue.ts';
import type { Location } from '../locations/location.ts';
import { planMovers } from '../movers/planning.ts';
import type { Action, Refusal } from './action.ts';
import { Adventurer, type PackedHero } from './adventurer.ts';
import type { GameEvent } from './events.ts';
import { chooseMove } from './fight.ts';
import { Floor } from './floor.ts';
import { Run } from './run.ts';
import type { Fight, RunState } from './run-state.ts';
import { endTurn, lookAround } from './sight.ts';
import { travel } from './travel.ts';
import { flee, shoot, step } from './walking.ts';
import type { Adventure } from './world.ts';

type Turn = { refusal: Refusal } | { events: GameEvent[] };

/** The seat of a hero who plays alone. */
export const SOLO = 0;

/** Plays a run, one action at a time. */
export class Game {
  /** For reading. Change it only through `play`. */
  readonly run: Run;

  /** Carries on from a saved run. */
  constructor(adventure: Adventure, state: RunState) {
    this.run = new Run(adventure, state);
  }

  /** A new game, with the heroes at the start of the first floor. Their order gives their seats. */
  static begin(adventure: Adventure, heroes: readonly PackedHero[], seed: string): Game {
    const [first] = adventure;
    if (!first) throw new RangeError('An adventure needs a floor');
    const [floor, world] = first;
    const game = new Game(adventure, {
      seed,
      turn: 0,
      heroes: heroes.map((hero) => Adventurer.begin(world.rulebook, hero)),
      floor,
      floors: { [floor]: Floor.begin(world) },
      facing: 'east',
      keys: 0,
      items: [],
      flags: [],
      phase: { kind: 'exploring' },
      stats: { score: 0, streak: 0, lastKill: 0, shots: 0, hitsInRow: 0, catches: 0, collisions: 0 },
    });
    game.run.floor.visited.add(world.start);
    planMovers(game.run);
    lookAround(game.run);
    return game;
  }

  /** How the game ended, if it has. */
  get outcome(): 'won' | 'fallen' | undefined {
    const { kind } = this.run.phase;
    return kind === 'won' || kind === 'fallen' ? kind : undefined;
  }

  /** The location in a cell of this floor, whether or not the players have seen it. */
  locationAt(cell: number): Location {
    return locationAt(this.run, cell);
  }

  /** Takes one action of the hero in a seat, and tells what came of it or why it was refused. */
  play(seat: number, action: Action): Turn {
    const { run } = this;
    const { phase } = run;
    const hero = run.heroAt(seat);
    if (run.hasEnded || hero.character.isDead) return { refusal: 'ended' };
    run.actor = hero;
    run.events = [];
    const refusal = phase.kind === 'fighting' ? this.#fight(action, phase) : this.#explore(action);
    if (refusal) return { refusal };
    // Travel counts its own turns, and a move that waits for the other heroes' is not a turn yet.
    if (action.kind !== 'travel' && run.events.length > 0) endTurn(run);
    return { events: run.events };
  }

  /** The run as plain data, to store and carry on from. */
  save(): RunState {
    return this.run.save();
  }

  #fight(action: Action, fight: Fight): Refusal | undefined {
    if (action.kind === 'fight') return chooseMove(this.run, fight, action.move);
    if (action.kind !== 'flee') return 'fighting';
    flee(this.run, fight);
    return undefined;
  }

  #explore(action: Action): Refusal | undefined {
    const { run } = this;
    switch (action.kind) {
      case 'step':
        return step(run, action.direction);
      case 'travel':
        return travel(run, action.to);
      case 'shoot':
        return shoot(run, action.direction);
      case 'drink':
        return drink(run, action.item);
      case 'wear':
        return wear(run, action.item, action.instead);
      case 'fight':
      case 'flee':
        return 'no-fight';
      default:
        return this.locationAt(run.cell).act(action);
    }
  }
}
