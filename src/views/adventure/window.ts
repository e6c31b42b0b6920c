import type { Position } from '../../game/adventure/geometry.ts';
import type { Journey } from '../../game/adventure/journey.ts';
import type { KnownCell, PlayerView } from '../../game/adventure/view.ts';
import { BOARD_COLUMNS, BOARD_ROWS } from '../pictures/scene.ts';

/** The part of the map that the board shows. The picture, its alt text and the text board all come from this. */
export interface BoardWindow {
  /** The map position of its top left cell. */
  origin: Position;
  cells: (KnownCell | 'fog' | 'outside')[][];
}

/** Centres a small map, and follows the hero over a large one as far as its edges. */
function firstShown(hero: number, size: number, shown: number): number {
  if (size <= shown) return -Math.floor((shown - size) / 2);
  return Math.min(Math.max(0, hero - Math.floor(shown / 2)), size - shown);
}

export function windowOn({ world, hero }: Journey, view: PlayerView): BoardWindow {
  const origin = {
    x: firstShown(hero.position.x, world.columns, BOARD_COLUMNS),
    y: firstShown(hero.position.y, world.rows, BOARD_ROWS),
  };
  const cells = Array.from({ length: BOARD_ROWS }, (_, row) =>
    Array.from({ length: BOARD_COLUMNS }, (_, column) => {
      const [x, y] = [origin.x + column, origin.y + row];
      if (x < 0 || y < 0 || x >= world.columns || y >= world.rows) return 'outside';
      return view.cell(y * world.columns + x) ?? 'fog';
    }),
  );
  return { origin, cells };
}

/** The known cells that hold more than ground, wall or water. */
export function landmarksIn({ cells }: BoardWindow): KnownCell[] {
  return cells
    .flat()
    .filter((cell) => typeof cell === 'object')
    .filter(({ word, cleared }) => !cleared && word !== 'o' && word !== 'wall' && word !== 'water');
}
