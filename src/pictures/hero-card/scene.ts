import type { HeroClass } from '../../engine/entities/sheet.ts';
import type { Theme } from '../../engine/run/blueprint.ts';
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
