import { STANDARD_SHEETS, sheetAtLevel } from '../../../engine/entities/heroes.ts';
import type { HeroClass } from '../../../engine/entities/sheet.ts';
import type { Action } from '../../../engine/run/action.ts';
import type { Adventure } from '../../../engine/run/adventure.ts';
import { Game, SOLO } from '../../../engine/run/game.ts';
import type { RunState } from '../../../engine/run/run-state.ts';
import { floorIn } from '../../../engine/run/solo.ts';
import { scriptOf } from '../../../engine/story/scenes.ts';
import { type Budget, COSTS } from '../proof/budget.ts';

/** What ink costs, in the units of `COSTS`. Loading goes by the length of the story, and a press by that of its save. */
const INK_COSTS = { press: 1800, step: 6, savedCharacter: 0.6, loadedCharacter: 0.6 } as const;

/** One class in one story. Every game that the search tries is played through here, which charges it to the budget. */
export class StoryTable {
  readonly adventure: Adventure;
  readonly heroClass: HeroClass;
  readonly budget: Budget;

  constructor(adventure: Adventure, heroClass: HeroClass, budget: Budget) {
    this.adventure = adventure;
    this.heroClass = heroClass;
    this.budget = budget;
  }

  begin(seed: string): Game {
    const { adventure, heroClass } = this;
    const { growth } = adventure.firstWorld.rules.tuning;
    const sheet = sheetAtLevel(STANDARD_SHEETS[heroClass], adventure.level, growth);
    const game = Game.begin(adventure, [{ name: heroClass, sheet }], seed);
    this.budget.owe(this.#costOfInk(game));
    return game;
  }

  resume(saved: RunState): Game {
    const { visited, cleared, movers } = floorIn(saved);
    this.budget.spend(COSTS.resume + visited.length + cleared.length + movers.length);
    return new Game(this.adventure, saved);
  }

  save(game: Game): RunState {
    return game.save();
  }

  /** Returns whether the action was taken. */
  play(game: Game, action: Action): boolean {
    const { movers } = game.run.floor;
    this.budget.spend(COSTS.round + (movers.length > 0 ? COSTS.riddle + COSTS.wisp * movers.length : 0));
    if ('refusal' in game.play(SOLO, action)) return false;
    const { story, events } = game.run;
    if (story?.fault || events.some(({ kind }) => kind === 'told')) this.budget.owe(this.#costOfInk(game));
    return true;
  }

  #costOfInk({ run }: Game): number {
    const { steps = 0, savedLength = 0 } = scriptOf(this.adventure) ?? {};
    // After a fault, ink has to be loaded again.
    const loaded = run.story?.fault ? (this.adventure.story?.ink.length ?? 0) : 0;
    return (
      INK_COSTS.press +
      INK_COSTS.step * steps +
      INK_COSTS.savedCharacter * savedLength +
      INK_COSTS.loadedCharacter * loaded
    );
  }
}
