import { STANDARD_SHEETS, sheetAtLevel } from '../../../engine/entities/heroes.ts';
import type { HeroClass } from '../../../engine/entities/sheet.ts';
import { reachNeeded } from '../../../engine/movers/reach.ts';
import type { Action } from '../../../engine/run/action.ts';
import { type Adventure, loneMap } from '../../../engine/run/adventure.ts';
import { Game, SOLO } from '../../../engine/run/game.ts';
import type { RunState } from '../../../engine/run/run-state.ts';
import { type Amendment, amended, floorIn } from '../../../engine/run/solo.ts';
import type { World } from '../../../engine/run/world.ts';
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
  readonly opening: RunState;
  readonly maxHealth: number;
  readonly stepCost: number;
  readonly supplies: Supplies;
  readonly #adventure: Adventure;

  constructor(terrain: Terrain, heroClass: HeroClass, seed: string, budget: Budget) {
    const { world } = terrain;
    const sheet = sheetAtLevel(STANDARD_SHEETS[heroClass], world.blueprint.level, world.rules.tuning.growth);
    const game = Game.begin(loneMap(world), [{ name: heroClass, sheet }], seed);
    this.#adventure = game.run.adventure;
    this.terrain = terrain;
    this.world = world;
    this.heroClass = heroClass;
    this.budget = budget;
    this.opening = game.save();
    this.maxHealth = sheet.maxHealth;
    this.stepCost = game.run.hero.stepCost;
    this.supplies = suppliesOn(terrain);
  }

  /** Whether monsters draw their moves, so that a fight depends on the turn in which it begins. */
  get hasLuck(): boolean {
    return this.world.hasBluffs;
  }

  resume(saved: RunState): Game {
    const { visited, cleared, movers } = floorIn(saved);
    this.budget.spend(COSTS.resume + visited.length + cleared.length + movers.length);
    return new Game(this.#adventure, saved);
  }

  /** Leaves out what the hero has seen, which changes nothing that they can do. */
  save(game: Game): RunState {
    const saved = game.save();
    floorIn(saved).seen = [];
    return saved;
  }

  /** Returns whether the action was taken. */
  play(game: Game, action: Action): boolean {
    this.budget.spend(this.#costOf(game, action));
    return !('refusal' in game.play(SOLO, action));
  }

  /** A game in which the hero has just come to a cell, on a map that is otherwise untouched and where nothing moves. */
  visit(cell: number, { floor, ...rest }: Amendment = {}): Game {
    const game = this.resume(amended(this.opening, { ...rest, floor: { movers: [], ...floor, cell } }));
    game.locationAt(cell).visit(cell);
    return game;
  }

  #costOf(game: Game, { kind }: Action): number {
    if (kind === 'choose' || kind === 'answer') return COSTS.riddle;
    if (kind === 'fight') return COSTS.round;
    if (kind === 'flee') return COSTS.round + this.#costOfBeat(game);
    return COSTS.action + (kind === 'step' || kind === 'shoot' || kind === 'search' ? this.#costOfBeat(game) : 0);
  }

  #costOfBeat({ run }: Game): number {
    if (!this.world.hasMovers) return 0;
    const depth = reachNeeded(run);
    const cells = Math.min(2 * depth * (depth + 1), this.terrain.reach.cells.length);
    const movers = run.floor.movers.reduce((sum, { kind }) => sum + (kind === 'wisp' ? COSTS.wisp : COSTS.mover), 0);
    return COSTS.beat + movers + COSTS.cellInReach * cells;
  }
}
