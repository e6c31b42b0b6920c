import { MAX_STAMINA } from '../entities/game-entity.ts';
import type { Hero } from '../entities/heroes.ts';
import type { Pack } from '../items/item.ts';
import { buy, drink, wear } from '../items/using.ts';
import { locationAt } from '../locations/catalogue.ts';
import type { Location } from '../locations/location.ts';
import { MerchantLocation } from '../locations/merchant.ts';
import { RiddleLocation } from '../locations/riddle.ts';
import { spawn } from '../movers/mover.ts';
import { planMovers } from '../movers/planning.ts';
import type { Action, Refusal } from './action.ts';
import { MOVER_WORDS, type TaskKind } from './blueprint.ts';
import type { GameEvent } from './events.ts';
import { fightRound } from './fight.ts';
import { Journey } from './journey.ts';
import type { Fight, Run } from './run.ts';
import { endTurn, lookAround } from './sight.ts';
import { travel } from './travel.ts';
import { flee, shoot, step } from './walking.ts';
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

  /** A new game, with the hero at the start of the map. Unless they bring a pack, the map lends them a purse. */
  static begin(world: World, hero: Hero, seed: string, brought: Partial<Pack> = {}): Game {
    const { tuning } = world.rules;
    const count = (kind: TaskKind): number => world.tasks.filter((cell) => world.taskAt(cell) === kind).length;
    const game = new Game(world, {
      seed,
      turn: 0,
      beat: 0,
      hero,
      cell: world.start,
      facing: 'east',
      health: hero.sheet.maxHealth,
      stamina: MAX_STAMINA,
      keys: 0,
      ammo: tuning.ammo.start,
      pack: { purse: tuning.gold.lent, potions: [], gear: [], worn: [], ...brought },
      insight: 0,
      phase: { kind: 'exploring' },
      visited: [],
      seen: [],
      cleared: [],
      tasksLeft: { crystal: count('crystal'), riddle: count('riddle'), monster: count('monster') },
      misses: {},
      movers: MOVER_WORDS.flatMap((word) => world.cellsOf(word).map((cell) => spawn(word, cell))),
      record: { score: 0, streak: 0, lastKill: 0, shots: 0, hitsInRow: 0, kills: 0, catches: 0, collisions: 0 },
    });
    game.journey.visited.add(world.start);
    planMovers(game.journey);
    lookAround(game.journey);
    return game;
  }

  /** How the game ended, if it has. */
  get outcome(): 'won' | 'fallen' | undefined {
    const { kind } = this.journey.phase;
    return kind === 'won' || kind === 'fallen' ? kind : undefined;
  }

  /** The location in a cell, whether or not the player has seen it. */
  locationAt(cell: number): Location {
    return locationAt(this.journey, cell);
  }

  /** Takes one action, and tells what came of it or why it was refused. */
  play(action: Action): Turn {
    const { journey } = this;
    const { phase } = journey;
    if (journey.hasEnded) return { refusal: 'ended' };
    journey.events = [];
    const refusal = phase.kind === 'fighting' ? this.#fight(action, phase) : this.#explore(action);
    if (refusal) return { refusal };
    if (action.kind !== 'travel') endTurn(journey);
    return { events: journey.events };
  }

  /** The run as plain data, to store and carry on from. */
  save(): Run {
    return this.journey.save();
  }

  #fight(action: Action, fight: Fight): Refusal | undefined {
    if (action.kind === 'fight') return fightRound(this.journey, fight, action.move);
    if (action.kind !== 'flee') return 'fighting';
    flee(this.journey, fight);
    return undefined;
  }

  #explore(action: Action): Refusal | undefined {
    const { journey } = this;
    const here = this.locationAt(journey.cell);
    switch (action.kind) {
      case 'step':
        return step(journey, action.direction);
      case 'travel':
        return travel(journey, action.to);
      case 'shoot':
        return shoot(journey, action.direction);
      case 'drink':
        return drink(journey, action.item);
      case 'wear':
        return wear(journey, action.item, action.instead);
      case 'buy':
        return here instanceof MerchantLocation ? buy(journey, action.item) : 'no-merchant';
      case 'choose':
      case 'answer':
        if (!(here instanceof RiddleLocation) || here.cleared) return 'no-riddle';
        return action.kind === 'choose' ? here.choose(action.option) : here.answer(action.text);
      case 'fight':
      case 'flee':
        return 'no-fight';
    }
  }
}
