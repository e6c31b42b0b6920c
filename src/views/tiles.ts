import { PLACE_WORDS } from '../game/adventure/blueprint.ts';
import type { MapOutline } from '../game/adventure/view.ts';
import { portraitOf } from './names.ts';
import type { Tile } from './pictures/scene.ts';
import type { Kit } from './studio.ts';

/** How a map word is painted. */
export function tileOf(kit: Kit, world: Pick<MapOutline, 'monster'>, word: string, mark?: Tile['mark']): Tile {
  const place = PLACE_WORDS.find((each) => each === word);
  if (place === 'wall' || place === 'water') return { terrain: place };
  if (place === 'o' || place === 'start') return { terrain: 'ground' };
  return { terrain: 'ground', figure: place ? { place } : { monster: portraitOf(kit, world, word) }, mark };
}
