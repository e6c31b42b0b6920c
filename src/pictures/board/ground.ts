import { DIRECTIONS, type Direction, OFFSETS } from '../../engine/run/geometry.ts';
import { faded, INK, type Look } from '../drawing/palette.ts';
import { type Brush, fillBox, fillRounded, inset, type Pen, type Sprite, wipe } from '../drawing/pen.ts';
import { stamp, stampAll, svgSprite } from '../drawing/sprite.ts';
import { BOARD_COLUMNS, BOARD_ROWS, type BoardScene } from '../scene.ts';
import { CELL, CELL_SIZE, facing, RecipeCache, slotOf } from '../sprites/cell.ts';
import { fogBank } from '../sprites/fog.ts';
import { drawLandscape, drawSun } from '../sprites/landscape.ts';
import { hasTorch, lanternOn, type Neighbours, terrainSprites, torchOn } from '../sprites/terrain.ts';
import { type BoardStage, isSameCell, mapBox, nearestCell, VIEW } from './stage.ts';

// Beyond its edge the map floats over a landscape. Seen from the side and without a grid, that cannot be
// mistaken for ground or for fog.

const FRAME_WIDTH = 8;

const HORIZON = 372;

export function drawOutside(pen: Pen, stage: BoardStage): void {
  if (showsOutside(stage)) stamp(pen, outsideSprite(stage.look), VIEW.x, VIEW.y);
}

export function drawFrame(pen: Pen, stage: BoardStage): void {
  if (!showsOutside(stage)) return;
  const map = mapBox(stage);
  const colours = { rock: stage.look.cliff };
  for (let half = 0; half < 2 * stage.bounds.width - 1; half++) {
    // The rocks between the columns hang higher, and close the gaps.
    const isBetween = half % 2 === 1;
    const cliff = svgSprite('scenery/cliff', { width: CELL, height: 40 }, { colours, variant: (half >> 1) % 2 });
    stamp(pen, cliff, map.x + (half * CELL) / 2, map.y + map.height + (isBetween ? -2 : 4));
  }
  fillRounded(pen, inset(map, -FRAME_WIDTH), FRAME_WIDTH, INK);
  fillRounded(pen, inset(map, 2 - FRAME_WIDTH), FRAME_WIDTH - 2, stage.look.accent);
  fillRounded(pen, inset(map, -2), 2, INK);
}

function showsOutside({ inside }: BoardStage): boolean {
  return inside.length < BOARD_COLUMNS * BOARD_ROWS;
}

function outsideSprite(look: Look): Sprite {
  return {
    key: `outside ${look.theme}`,
    width: VIEW.width,
    height: VIEW.height,
    draw(pen: Brush): void {
      drawLandscape(pen, look, VIEW, HORIZON);
      fillBox(pen, { ...VIEW, y: 0 }, faded(INK, 0.25));
      drawSun(pen, look, 532, 42);
    },
  };
}

export function drawTerrain(pen: Pen, stage: BoardStage): void {
  wipe(pen, mapBox(stage));
  for (const { x, y, cell } of stage.known) {
    const sprites = terrainSprites(stage.look, cell.terrain, cell.at, surroundingsOf(stage, x, y));
    for (const sprite of sprites) stamp(pen, sprite, x * CELL, y * CELL);
  }
}

export function drawLights(pen: Pen, stage: BoardStage): void {
  if (!stage.look.torchlit) return;
  const walls = stage.known.filter(({ x, y, cell }) => hasTorch(cell.terrain, cell.at, surroundingsOf(stage, x, y)));
  const { at, state } = stage.scene.hero;
  stampAll(pen, [...walls.map(torchOn), ...(state === 'fallen' ? [] : [lanternOn(at)])]);
}

function surroundingsOf({ scene }: BoardStage, x: number, y: number): Neighbours {
  return (dx, dy) => {
    const cell = scene.cells[y + dy]?.[x + dx];
    return typeof cell === 'object' ? cell.terrain : undefined;
  };
}

const VEIL_OPACITY = 0.48;
const VEILS = new RecipeCache();

/** The four cells that meet at a cell's top left corner. */
const QUARTERS = [
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 0 },
];

/** Dims what is out of sight. Its tiles lie on the corners between cells, so that their soft edges join up. */
export function drawVeil(pen: Pen, stage: BoardStage): void {
  const { bounds, look } = stage;
  for (let y = bounds.y; y <= bounds.y + bounds.height; y++) {
    for (let x = bounds.x; x <= bounds.x + bounds.width; x++) {
      const cells = QUARTERS.map((quarter) => nearestCell(stage, x + quarter.x, y + quarter.y));
      const veiled = cells.map((cell) => typeof cell === 'string' || cell.sight === 'remembered');
      if (veiled.includes(true) && cells.some((cell) => cell !== 'fog')) {
        const veil = VEILS.take(look, slotOf(...veiled), () => veilSprite(look, veiled));
        stamp(pen, veil, (x - 0.5) * CELL, (y - 0.5) * CELL);
      }
    }
  }
}

export function drawFog(pen: Pen, stage: BoardStage): void {
  const fog = stage.inside.filter(({ cell }) => cell === 'fog');
  const isClear = (x: number, y: number): boolean => nearestCell(stage, x, y) !== 'fog';
  const here = stage.known.find((each) => isSameCell(each, stage.scene.hero.at));
  const origin = here && { x: here.cell.at.x - here.x, y: here.cell.at.y - here.y };
  stampAll(pen, fogBank(stage.look, fog, isClear, origin));
}

function veilSprite({ veil }: Look, veiled: boolean[]): Sprite {
  return {
    ...CELL_SIZE,
    key: `veil ${veil} ${veiled}`,
    draw(pen: Brush): void {
      pen.filter = 'blur(5px)';
      pen.fillStyle = faded(veil, VEIL_OPACITY);
      for (const { x, y } of QUARTERS.filter((_, index) => veiled[index])) {
        pen.rect((x + 0.5) * CELL, (y + 0.5) * CELL, CELL, CELL);
      }
      pen.fill();
    },
  };
}

export function drawWrapMarks(pen: Pen, { scene, inside }: BoardStage): void {
  for (const edge of DIRECTIONS.filter((direction) => !isSeam(scene, direction))) {
    const outwards = OFFSETS[edge];
    for (const { x, y } of inside) {
      if ((outwards.x === 0 ? y : x) !== scene.wraps[edge]) continue;
      const overhang = scene.cells[y + outwards.y]?.[x + outwards.x] === 'outside' ? FRAME_WIDTH : 0;
      stamp(pen, facing('marks/wrap', edge), x * CELL + outwards.x * overhang, y * CELL + outwards.y * overhang);
    }
  }
}

/** Where two wrapping edges meet in view they share one thin line, whose tiles lie on the corners between cells. */
export function drawSeams(pen: Pen, { scene, bounds }: BoardStage): void {
  const { west = 0, north = 0 } = scene.wraps;
  const put = (direction: Direction, x: number, y: number): void =>
    stamp(pen, facing('marks/seam', direction), (x - 0.5) * CELL, (y - 0.5) * CELL);
  if (isSeam(scene, 'west')) {
    for (let y = bounds.y; y <= bounds.y + bounds.height; y++) put('east', west, y);
  }
  if (isSeam(scene, 'north')) {
    for (let x = bounds.x; x <= bounds.x + bounds.width; x++) put('south', x, north);
  }
}

function isSeam({ wraps }: BoardScene, edge: Direction): boolean {
  const [before, after] = OFFSETS[edge].x === 0 ? [wraps.south, wraps.north] : [wraps.east, wraps.west];
  return before !== undefined && after === before + 1;
}
