import type { Viewer } from '../../../core/screens/studio.ts';
import { PLACE_WORDS } from '../../../engine/run/blueprint.ts';
import type { MapOutline } from '../../../engine/run/view.ts';
import type { Tile } from '../../../pictures/scene.ts';
import { portraitOf } from './names.ts';

/** How a map word is painted. */
export function tileOf(viewer: Viewer, world: Pick<MapOutline, 'monster'>, word: string, mark?: Tile['mark']): Tile {
  const place = PLACE_WORDS.find((each) => each === word);
  if (place === 'wall' || place === 'water') return { terrain: place };
  if (place === 'o' || place === 'start') return { terrain: 'ground' };
  return { terrain: 'ground', figure: place ? { place } : { monster: portraitOf(viewer, world, word) }, mark };
}
