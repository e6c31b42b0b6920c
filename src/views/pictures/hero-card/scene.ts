import type { Theme } from '../../../game/adventure/blueprint.ts';
import type { HeroClass } from '../../../game/entities/sheet.ts';
import type { BoardScene, Caption, Meter } from '../scene.ts';

export interface HeroCardScene {
  theme: Theme;
  class: HeroClass;
  state: BoardScene['hero']['state'];
  name: Caption;
  /** Under the name: the class and the level. */
  standing: string;
  health: Meter;
  stamina: Meter;
}
