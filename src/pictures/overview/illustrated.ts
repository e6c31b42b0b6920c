import type { Position } from '../../engine/run/geometry.ts';
import { drawPaced, upTo } from '../drawing/pacing.ts';
import type { Look } from '../drawing/palette.ts';
import { type Brush, clipTo, isolated, type Pen } from '../drawing/pen.ts';
import { type Placed, type Sprite, stamp, stampAll, svgSprite } from '../drawing/sprite.ts';
import type { OverviewScene, Tile } from '../scene.ts';
import { CELL, CELL_SIZE } from '../sprites/cell.ts';
import { figureSprite } from '../sprites/figure.ts';
import { fogBank } from '../sprites/fog.ts';
import { drawHeroOnCell } from '../sprites/hero.ts';
import { hasTorch, lanternOn, type Surroundings, terrainSprites, torchOn } from '../sprites/terrain.ts';

type Tiles = ReturnType<OverviewScene['tileAt']>[][];

/** A map with the board's own sprites, in cells of `cell` pixels. */
export async function drawIllustrated(pen: Brush, scene: OverviewScene, look: Look, cell: number): Promise<void> {
  const { columns, rows, start, hero = 'warrior' } = scene;
  pen.save();
  pen.scale(cell / CELL, cell / CELL);
  pen.save();
  clipTo(pen, { x: 0, y: 0, width: columns * CELL, height: rows * CELL });
  await drawPaced(pen, spritesOf(scene, look), ({ sprite, x, y }) => stamp(pen, sprite, x, y));
  pen.restore();
  if (start) drawHeroOnCell(pen, hero, 'well', start);
  pen.restore();
}

/** The same at the board's size, without a pause. */
export function drawIllustratedAtOnce(pen: Pen, scene: OverviewScene, look: Look): void {
  const { columns, rows, start, hero = 'warrior' } = scene;
  isolated(pen, () => {
    clipTo(pen, { x: 0, y: 0, width: columns * CELL, height: rows * CELL });
    stampAll(pen, [...spritesOf(scene, look)]);
  });
  if (start) drawHeroOnCell(pen, hero, 'well', start);
}

/** From the bottom up, in the board's order. */
function* spritesOf({ columns, rows, start, tileAt }: OverviewScene, look: Look): Generator<Placed> {
  const tiles: Tiles = upTo(rows).map((y) => upTo(columns).map((x) => tileAt({ x, y })));
  const cells = tiles.flatMap((row, y) => row.map((tile, x) => ({ tile, x, y })));
  const on = ({ x, y }: Position, sprite: Sprite): Placed => ({ sprite, x: x * CELL, y: y * CELL });
  const lights: Placed[] = [];
  for (const at of cells) {
    const around: Surroundings = (dx, dy) => terrainOf(tiles[at.y + dy]?.[at.x + dx]);
    const terrain = terrainOf(at.tile);
    if (!terrain) continue;
    yield* terrainSprites(look, terrain, at, around).map((sprite) => on(at, sprite));
    if (hasTorch(terrain, at, around)) lights.push(torchOn(at));
  }
  if (look.torchlit) yield* start ? [...lights, lanternOn(start)] : lights;
  const fog = cells.filter(({ tile }) => tile === 'fog');
  yield* fogBank(look, fog, (x, y) => terrainOf(tiles[y]?.[x]) !== undefined);
  for (const { tile, ...at } of cells) {
    if (tile === 'unknown') yield on(at, svgSprite('marks/unknown', CELL_SIZE));
    else if (tile !== 'fog' && tile.figure) yield on(at, figureSprite(tile.figure, tile.mark));
  }
}

function terrainOf(tile: Tiles[number][number] | undefined): Tile['terrain'] | undefined {
  if (tile === 'fog') return undefined;
  return tile === 'unknown' ? 'ground' : tile?.terrain;
}
