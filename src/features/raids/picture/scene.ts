import type { Move } from '../../../engine/combat/move.ts';
import type { HeroClass } from '../../../engine/entities/sheet.ts';
import type { Theme } from '../../../engine/run/blueprint.ts';
import type { BoardScene, FightScene, Meter, Portrait } from '../../../pictures/scene.ts';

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
