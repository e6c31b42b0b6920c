import type { Move } from '../../../engine/combat/move.ts';
import type { HeroClass } from '../../../engine/entities/sheet.ts';
import type { Theme } from '../../../engine/run/blueprint.ts';
import type { BoardScene, FightScene, Meter, Portrait } from '../../../pictures/scene.ts';
import type { Painter } from '../../../pictures/painter.ts';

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

/** A JPEG of 576×432. The code that draws it is loaded only now, as it needs the canvas library. */
export async function paintRaid(painter: Painter, scene: RaidScene): Promise<Buffer> {
  const { drawRaid, RAID_SIZE } = await import('./raid.ts');
  return painter.tiled(RAID_SIZE, scene.theme, (pen, look) => drawRaid(pen, scene, look));
}
