import { MAX_STAMINA } from '../entities/game-entity.ts';
import type { Hero } from '../entities/heroes.ts';
import { locationAt } from '../locations/catalogue.ts';
import type { Location } from '../locations/location.ts';
import { RiddleLocation } from '../locations/riddle.ts';
import type { Action, Refusal } from './action.ts';
import type { TaskKind } from './blueprint.ts';
import type { GameEvent } from './events.ts';
import { fightRound, flee } from './fight.ts';
import type { Direction } from './geometry.ts';
import { Journey } from './journey.ts';
import type { Run } from './run.ts';
import { cellsInSight } from './sight.ts';
import type { World } from './world.ts';

export type Turn = { refusal: Refusal } | { events: GameEvent[] };

/** One hero on one map, played an action at a time. */
export class Game {
  /** For reading. Change it only through `play`. */
  readonly journey: Journey;

  /** Carries on from a saved run. */
  constructor(world: World, run: Run) {
    this.journey = new Journey(world, run);
  }

  /** A new game, with the hero at the start of the map. */
  static begin(world: World, hero: Hero, seed: string): Game {
    const count = (kind: TaskKind): number => world.tasks.filter((cell) => world.taskAt(cell) === kind).length;
    const game = new Game(world, {
      seed,
      turn: 0,
      hero,
      cell: world.start,
      health: hero.sheet.maxHealth,
      stamina: MAX_STAMINA,
      keys: 0,
      phase: { kind: 'exploring' },
      visited: [],
      seen: [],
      cleared: [],
      tasksLeft: { crystal: count('crystal'), riddle: count('riddle'), monster: count('monster') },
      misses: {},
    });
    game.journey.visited.add(world.start);
    game.#lookAround();
    return game;
  }

  /** How the game ended, if it has. */
  get outcome(): 'won' | 'fallen' | undefined {
    const { kind } = this.journey.phase;
    return kind === 'won' || kind === 'fallen' ? kind : undefined;
  }

  locationAt(cell: number): Location {
    return locationAt(this.journey, cell);
  }

  /** Takes one action, and tells what came of it or why it was refused. */
  play(action: Action): Turn {
    const { journey } = this;
    if (journey.hasEnded) return { refusal: 'ended' };
    journey.events = [];
    const refusal = this.#perform(action);
    if (refusal) return { refusal };
    journey.turn++;
    this.#lookAround();
    return { events: journey.events };
  }

  save(): Run {
    return this.journey.save();
  }

  #perform(action: Action): Refusal | undefined {
    const { journey } = this;
    const { phase } = journey;
    switch (action.kind) {
      case 'step':
        return phase.kind === 'fighting' ? 'fighting' : this.#step(action.direction);
      case 'fight':
        return phase.kind === 'fighting' ? fightRound(journey, phase, action.move) : 'no-fight';
      case 'flee':
        if (phase.kind !== 'fighting') return 'no-fight';
        flee(journey, phase);
        return undefined;
      case 'choose':
      case 'answer': {
        const here = this.locationAt(journey.cell);
        if (!(here instanceof RiddleLocation) || here.cleared) return 'no-riddle';
        return action.kind === 'choose' ? here.choose(action.option) : here.answer(action.text);
      }
    }
  }

  #step(direction: Direction): Refusal | undefined {
    const { journey } = this;
    const from = journey.cell;
    const cell = journey.world.neighbour(from, direction);
    if (cell === undefined) return 'edge';
    const location = this.locationAt(cell);
    if (location.obstacle) return location.obstacle;

    journey.events.push({ kind: 'stepped', direction });
    const { x, y } = journey.world.positionOf(cell);
    if (!journey.hero.moveTo(x, y)) journey.hurt('exhaustion', journey.tuning.exhaustion);
    if (journey.hasEnded) return undefined;
    location.visit(from);
    journey.visited.add(cell);
    return undefined;
  }

  #lookAround(): void {
    for (const cell of cellsInSight(this.journey)) this.journey.seen.add(cell);
  }
}
