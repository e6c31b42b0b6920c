import type { Action } from '../../game/adventure/action.ts';
import { Game } from '../../game/adventure/game.ts';
import type { Run } from '../../game/adventure/run.ts';
import type { World } from '../../game/adventure/world.ts';
import { STANDARD_SHEETS, sheetAtLevel } from '../../game/entities/heroes.ts';
import type { HeroClass } from '../../game/entities/sheet.ts';
import { reachNeeded } from '../../game/movers/reach.ts';
import { type Budget, COSTS } from './budget.ts';
import { type Supplies, suppliesOn } from './supplies.ts';
import type { Terrain } from './terrain.ts';

/** One class on one map. Every game that a search tries is played through here, which charges it to the budget. */
export class Trial {
  readonly terrain: Terrain;
  readonly world: World;
  readonly heroClass: HeroClass;
  readonly budget: Budget;
  /** The run before its first action. */
  readonly opening: Run;
  readonly maxHealth: number;
  readonly stepCost: number;
  readonly supplies: Supplies;

  constructor(terrain: Terrain, heroClass: HeroClass, seed: string, budget: Budget) {
    const { world } = terrain;
    const sheet = sheetAtLevel(STANDARD_SHEETS[heroClass], world.blueprint.level, world.rules.tuning.growth);
    const game = Game.begin(world, { name: heroClass, sheet }, seed);
    this.terrain = terrain;
    this.world = world;
    this.heroClass = heroClass;
    this.budget = budget;
    this.opening = game.save();
    this.maxHealth = sheet.maxHealth;
    this.stepCost = game.journey.hero.stepCost;
    this.supplies = suppliesOn(terrain);
  }

  /** Whether monsters draw their moves, so that a fight depends on the turn in which it begins. */
  get hasLuck(): boolean {
    return this.world.blueprint.level > 1;
  }

  resume(run: Run): Game {
    this.budget.spend(COSTS.resume + run.visited.length + run.cleared.length + run.movers.length);
    return new Game(this.world, run);
  }

  /** Leaves out what the hero has seen, which changes nothing that they can do. */
  save(game: Game): Run {
    const run = game.save();
    run.seen = [];
    return run;
  }

  /** Returns whether the action was taken. */
  play(game: Game, action: Action): boolean {
    this.budget.spend(this.#costOf(game, action));
    return !('refusal' in game.play(action));
  }

  /** A game in which the hero has just come to a cell, on a map that is otherwise untouched and where nothing moves. */
  visit(cell: number, condition: Partial<Run> = {}): Game {
    const game = this.resume({ ...this.opening, movers: [], ...condition, cell });
    game.locationAt(cell).visit(cell);
    return game;
  }

  #costOf(game: Game, { kind }: Action): number {
    if (kind === 'choose' || kind === 'answer') return COSTS.riddle;
    if (kind === 'fight') return COSTS.round;
    if (kind === 'flee') return COSTS.round + this.#costOfBeat(game);
    return COSTS.action + (kind === 'step' || kind === 'shoot' ? this.#costOfBeat(game) : 0);
  }

  #costOfBeat({ journey }: Game): number {
    if (!this.world.hasMovers) return 0;
    const depth = reachNeeded(journey);
    const cells = Math.min(2 * depth * (depth + 1), this.terrain.reach.cells.length);
    const movers = journey.movers.reduce((sum, { kind }) => sum + (kind === 'wisp' ? COSTS.wisp : COSTS.mover), 0);
    return COSTS.beat + movers + COSTS.cellInReach * cells;
  }
}
