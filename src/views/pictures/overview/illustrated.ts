import type { Position } from '../../../game/adventure/geometry.ts';
import { drawPaced, upTo } from '../drawing/pacing.ts';
import type { Look } from '../drawing/palette.ts';
import type { Pen } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import type { OverviewScene, Tile } from '../scene.ts';
import { CELL, CELL_SIZE } from '../sprites/cell.ts';
import { figureSprite } from '../sprites/figure.ts';
import { drawHeroOnCell } from '../sprites/hero.ts';
import { terrainSprites } from '../sprites/terrain.ts';

/** A map with the board's own sprites, in cells of `cell` pixels. */
export async function drawIllustrated(pen: Pen, scene: OverviewScene, look: Look, cell: number): Promise<void> {
  const tiles = upTo(scene.rows).map((y) => upTo(scene.columns).map((x) => scene.tileAt({ x, y })));
  const terrainAt = (x: number, y: number): Tile['terrain'] | undefined => {
    const tile = tiles[y]?.[x];
    return tile === 'unknown' ? 'ground' : tile?.terrain;
  };
  const spritesOf = (tile: Tile | 'unknown', at: Position): Sprite[] => {
    const terrain = tile === 'unknown' ? 'ground' : tile.terrain;
    const land = terrainSprites(look, terrain, at, (dx, dy) => terrainAt(at.x + dx, at.y + dy));
    if (tile === 'unknown') return [...land, svgSprite('marks/unknown', CELL_SIZE)];
    return tile.figure ? [...land, figureSprite(tile.figure, tile.mark)] : land;
  };

  pen.save();
  pen.scale(cell / CELL, cell / CELL);
  const cells = tiles.flatMap((row, y) => row.map((tile, x) => ({ tile, x, y })));
  await drawPaced(pen, cells, ({ tile, x, y }) => {
    for (const sprite of spritesOf(tile, { x, y })) stamp(pen, sprite, x * CELL, y * CELL);
  });
  if (scene.start) drawHeroOnCell(pen, 'warrior', 'well', scene.start);
  pen.restore();
}
