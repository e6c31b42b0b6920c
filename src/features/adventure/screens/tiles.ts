import type { Viewer } from '../../../core/screens/studio.ts';
import { PLACE_WORDS } from '../../../engine/run/blueprint.ts';
import type { MapOutline } from '../../../engine/run/view.ts';
import type { Tile } from '../../../pictures/scene.ts';
import { portraitOf } from './names.ts';

const PAINTED = [...PLACE_WORDS, 'scene'] as const;

/** How a map word is painted. `icon` is the author's, for one of the map's own things. */
export function tileOf(
  viewer: Viewer,
  world: Pick<MapOutline, 'monster'>,
  word: string,
  mark?: Tile['mark'],
  icon?: string,
): Tile {
  const place = world.monster(word) ? undefined : PAINTED.find((each) => each === word);
  if (place === 'wall' || place === 'water') return { terrain: place };
  if (place === 'o' || place === 'start') return { terrain: 'ground' };
  return { terrain: 'ground', figure: place ? { place, icon } : { monster: portraitOf(viewer, world, word) }, mark };
}
