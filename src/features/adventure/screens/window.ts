import type { Position } from '../../../engine/run/geometry.ts';
import type { KnownCell, PlayerView, SeenMover } from '../../../engine/run/view.ts';
import { BOARD_COLUMNS, BOARD_ROWS, type BoardScene } from '../../../pictures/scene.ts';

export type WindowCell = KnownCell | 'fog' | 'outside';

/** Which of the map's columns, or rows, each of the board's shows. Undefined is beyond the edge. */
function axis(size: number, shown: number, centre: number, wraps: boolean): (number | undefined)[] {
  const centred = centre - Math.floor(shown / 2);
  let first = wraps ? centred : Math.min(Math.max(0, centred), size - shown);
  if (size <= shown) first = -Math.floor((shown - size) / 2);
  return Array.from({ length: shown }, (_, offset) => {
    const index = first + offset;
    if (size > shown) return (index + size) % size;
    return index >= 0 && index < size ? index : undefined;
  });
}

function placeIn(indexes: (number | undefined)[], index: number): number | undefined {
  return indexes.includes(index) ? indexes.indexOf(index) : undefined;
}

/**
 * The part of the map that the board shows: all of a small map, or what is round the hero on a large one. The picture,
 * its alt text and the text board all come from this.
 */
export class BoardWindow {
  readonly cells: WindowCell[][];
  /** All that the player sees, on the board or off it, nearest first. */
  readonly movers: SeenMover[];
  readonly #view: PlayerView;
  readonly #columns: (number | undefined)[];
  readonly #rows: (number | undefined)[];

  /** `reach` is how far the last shot flew, so that the board can lean that way and show where it struck. */
  constructor(
    view: PlayerView,
    reach: Position = { x: 0, y: 0 },
    { columns, rows } = { columns: BOARD_COLUMNS, rows: BOARD_ROWS },
  ) {
    const { world, hero } = view;
    const lean = (distance: number, shown: number): number =>
      Math.sign(distance) * Math.min(Math.floor(shown / 2), Math.max(0, Math.abs(distance) - Math.floor(shown / 2)));
    this.#view = view;
    this.#columns = axis(world.columns, columns, hero.position.x + lean(reach.x, columns), world.blueprint.wrap);
    this.#rows = axis(world.rows, rows, hero.position.y + lean(reach.y, rows), world.blueprint.wrap);
    this.cells = this.#rows.map((y) =>
      this.#columns.map((x) =>
        x === undefined || y === undefined ? 'outside' : (view.cell(y * world.columns + x) ?? 'fog'),
      ),
    );
    const distance = ({ cell }: SeenMover): number => world.distance(view.here, cell);
    this.movers = view.movers.sort((a, b) => distance(a) - distance(b));
  }

  /** Where a cell of the map is on the board, if it is on it. */
  placeOf(cell: number): Position | undefined {
    const position = this.#view.world.positionOf(cell);
    const [x, y] = [placeIn(this.#columns, position.x), placeIn(this.#rows, position.y)];
    return x === undefined || y === undefined ? undefined : { x, y };
  }

  get wraps(): BoardScene['wraps'] {
    const { blueprint, columns, rows } = this.#view.world;
    if (!blueprint.wrap) return {};
    return {
      west: placeIn(this.#columns, 0),
      east: placeIn(this.#columns, columns - 1),
      north: placeIn(this.#rows, 0),
      south: placeIn(this.#rows, rows - 1),
    };
  }

  /** The known cells that hold more than ground, wall or water. */
  get landmarks(): KnownCell[] {
    return this.cells.flatMap((row) =>
      row.filter((cell): cell is KnownCell => typeof cell === 'object' && isNotable(cell)),
    );
  }
}

export function isNotable({ word, cleared }: KnownCell): boolean {
  return !cleared && word !== 'o' && word !== 'wall' && word !== 'water';
}
