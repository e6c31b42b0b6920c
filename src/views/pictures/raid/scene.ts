import type { Theme } from '../../../game/adventure/blueprint.ts';
import type { Move } from '../../../game/combat/move.ts';
import type { HeroClass } from '../../../game/entities/sheet.ts';
import type { BoardScene, FightScene, Meter, Portrait } from '../scene.ts';

export interface SceneRaider {
  class: HeroClass;
  health: Meter;
  state: BoardScene['hero']['state'];
  isAway: boolean;
  hasChosen: boolean;
  /** What they played in the last round. */
  last?: Move;
}

export interface RaidScene {
  theme: Theme;
  boss: {
    name: string;
    portrait: Portrait;
    health: Meter;
    hasFallen: boolean;
    /** The last round, if there was one. */
    last?: { move: Move; label: string; lost: number };
  };
  /** Which round it is. */
  heading: string;
  /** Up to 25. */
  party: SceneRaider[];
  bubble: FightScene['bubble'];
}
