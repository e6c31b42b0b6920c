import type { Position } from '../../engine/run/geometry.ts';
import type { Look } from '../drawing/palette.ts';
import type { Box, Pen, Size } from '../drawing/pen.ts';
import { BOARD_COLUMNS, BOARD_ROWS, type BoardCell, type BoardScene } from '../scene.ts';
import { CELL } from '../sprites/cell.ts';

/** Its height puts each cell on one tile of the mosaic. */
export const TITLE_BAR: Box = { x: 0, y: 0, width: BOARD_COLUMNS * CELL, height: 48 };
export const VIEW: Box = { ...TITLE_BAR, y: TITLE_BAR.height, height: BOARD_ROWS * CELL };
export const STATUS_BAR: Box = { ...TITLE_BAR, y: VIEW.y + VIEW.height, height: 56 };
export const BOARD_SIZE: Size = { width: VIEW.width, height: STATUS_BAR.y + STATUS_BAR.height };

const CLOSE_UP = { zoom: 1.5, columns: 5, rows: 4 };

export type StagedCell = Exclude<BoardCell, string>;

/** A scene, with what its layers all need to know. */
export interface BoardStage {
  scene: BoardScene;
  look: Look;
  /** The cells that are not outside the map, and the box that they fill, counted in cells. */
  inside: (Position & { cell: BoardCell })[];
  bounds: Box;
  /** The cells that have been seen. */
  known: (Position & { cell: StagedCell })[];
  /** Where the corner of the scene's first cell falls in the picture, and how much cells are enlarged. */
  camera: Position & { zoom: number };
}

export type BoardLayer = (pen: Pen, stage: BoardStage) => void;

export function setStage(scene: BoardScene, look: Look): BoardStage {
  const inside: BoardStage['inside'] = [];
  for (const [y, row] of scene.cells.entries()) {
    for (const [x, cell] of row.entries()) if (cell !== 'outside') inside.push({ x, y, cell });
  }
  const known = inside.filter((each): each is BoardStage['known'][number] => typeof each.cell !== 'string');
  const bounds = boundsOf([scene.hero.at, ...inside]);
  return { scene, look, inside, bounds, known, camera: aimCamera(bounds) };
}

/** Beyond the map or the view, this is the nearest cell within them. */
export function nearestCell({ scene, bounds }: BoardStage, x: number, y: number): BoardCell {
  const column = Math.min(Math.max(x, bounds.x), bounds.x + bounds.width - 1);
  const row = Math.min(Math.max(y, bounds.y), bounds.y + bounds.height - 1);
  return scene.cells[row]?.[column] ?? 'outside';
}

/** The map's box in the units of the layers that are drawn through the camera. */
export function mapBox({ bounds }: BoardStage): Box {
  return { x: bounds.x * CELL, y: bounds.y * CELL, width: bounds.width * CELL, height: bounds.height * CELL };
}

/** Where a cell of the scene falls in the picture. */
export function cellBox({ camera }: BoardStage, { x, y }: Position): Box {
  const side = CELL * camera.zoom;
  return { x: camera.x + x * side, y: camera.y + y * side, width: side, height: side };
}

export function isSameCell(first: Position, second: Position): boolean {
  return first.x === second.x && first.y === second.y;
}

function boundsOf(cells: Position[]): Box {
  const columns = cells.map(({ x }) => x);
  const rows = cells.map(({ y }) => y);
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, width: Math.max(...columns) - x + 1, height: Math.max(...rows) - y + 1 };
}

/** A map that ends on both sides is centred to the pixel, and a very small one is enlarged. */
function aimCamera({ x, y, width, height }: Box): BoardStage['camera'] {
  const endsAcross = x > 0 && x + width < BOARD_COLUMNS;
  const endsDown = y > 0 && y + height < BOARD_ROWS;
  const isSmall = endsAcross && endsDown && width <= CLOSE_UP.columns && height <= CLOSE_UP.rows;
  const zoom = isSmall ? CLOSE_UP.zoom : 1;
  return {
    zoom,
    x: VIEW.x + (endsAcross ? VIEW.width / 2 - (x + width / 2) * CELL * zoom : 0),
    y: VIEW.y + (endsDown ? VIEW.height / 2 - (y + height / 2) * CELL * zoom : 0),
  };
}
