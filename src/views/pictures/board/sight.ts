import { faded, type Look } from '../drawing/palette.ts';
import type { Pen, Size } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import { CELL, CELL_SIZE, variantAt } from '../sprites/cell.ts';
import { nearestCell, type Stage } from './stage.ts';

const VEIL_OPACITY = 0.48;
const FOG_OVERHANG = 12;
const FOG_SIZE: Size = { width: CELL + 2 * FOG_OVERHANG, height: CELL + 2 * FOG_OVERHANG };
const FOG_VARIANTS = 3;
const NEARBY = [-1, 0, 1];

/** The four cells that meet at a cell's top left corner. */
const QUARTERS = [
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 0 },
];

/** Dims what is out of sight. Its tiles lie on the corners between cells, so that their soft edges join up. */
export function drawVeil(pen: Pen, stage: Stage): void {
  const { bounds, look } = stage;
  for (let y = bounds.y; y <= bounds.y + bounds.height; y++) {
    for (let x = bounds.x; x <= bounds.x + bounds.width; x++) {
      const cells = QUARTERS.map((quarter) => nearestCell(stage, x + quarter.x, y + quarter.y));
      const veiled = cells.map((cell) => typeof cell === 'string' || cell.sight === 'remembered');
      if (veiled.includes(true) && cells.some((cell) => cell !== 'fog')) {
        stamp(pen, veilSprite(look, veiled), (x - 0.5) * CELL, (y - 0.5) * CELL);
      }
    }
  }
}

/** All rims go down before any cloud, so that only the outline of the whole bank shows. */
export function drawFog(pen: Pen, stage: Stage): void {
  const colours = stage.look.fog;
  const put = (sprite: Sprite, x: number, y: number): void =>
    stamp(pen, sprite, x * CELL - FOG_OVERHANG, y * CELL - FOG_OVERHANG);
  const fog = stage.inside.filter(({ cell }) => cell === 'fog');
  for (const { x, y } of fog) {
    const isBorder = NEARBY.some((dy) => NEARBY.some((dx) => nearestCell(stage, x + dx, y + dy) !== 'fog'));
    if (isBorder) put(svgSprite('scenery/fog-rim', FOG_SIZE, { colours }), x, y);
  }
  for (const { x, y } of fog) {
    put(svgSprite('scenery/fog', FOG_SIZE, { colours, variant: variantAt({ x, y }, FOG_VARIANTS) }), x, y);
  }
}

function veilSprite({ veil }: Look, veiled: boolean[]): Sprite {
  return {
    ...CELL_SIZE,
    key: `veil ${veil} ${veiled}`,
    draw(pen: Pen): void {
      pen.filter = 'blur(5px)';
      pen.fillStyle = faded(veil, VEIL_OPACITY);
      for (const { x, y } of QUARTERS.filter((_, index) => veiled[index])) {
        pen.rect((x + 0.5) * CELL, (y + 0.5) * CELL, CELL, CELL);
      }
      pen.fill();
    },
  };
}
