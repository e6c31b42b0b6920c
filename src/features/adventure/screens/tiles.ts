import type { Viewer } from '../../../core/screens/studio.ts';
import { PLACE_WORDS } from '../../../engine/run/blueprint.ts';
import type { MapOutline } from '../../../engine/run/view.ts';
import type { Tile } from '../../../pictures/scene.ts';
import { portraitOf } from './names.ts';

const PAINTED = [...PLACE_WORDS, 'scene'] as const;
/** Icons that tell a named key from a plain one, and a door that will open from one with a padlock. */
const [NAMED_KEY, UNLOCKED_DOOR] = ['boss-key', 'wooden-door'];

/** How a map word is painted. `thing` is given for one of the map's own. */
export function tileOf(
  viewer: Viewer,
  world: Pick<MapOutline, 'monster'>,
  word: string,
  mark?: Tile['mark'],
  thing?: { icon?: string; isUnlocked?: boolean },
): Tile {
  const place = world.monster(word) ? undefined : PAINTED.find((each) => each === word);
  if (place === 'wall' || place === 'water') return { terrain: place };
  if (place === 'o' || place === 'start') return { terrain: 'ground' };
  const icon = thing && (thing.icon ?? (word === 'key' ? NAMED_KEY : thing.isUnlocked ? UNLOCKED_DOOR : undefined));
  return { terrain: 'ground', figure: place ? { place, icon } : { monster: portraitOf(viewer, world, word) }, mark };
}
