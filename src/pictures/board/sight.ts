import { faded, type Look } from '../drawing/palette.ts';
import type { Brush, Pen } from '../drawing/pen.ts';
import { type Sprite, stamp, stampAll } from '../drawing/sprite.ts';
import { CELL, CELL_SIZE, RecipeCache, slotOf } from '../sprites/cell.ts';
import { fogBank } from '../sprites/fog.ts';
import { isSameCell, nearestCell, type Stage } from './stage.ts';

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
export function drawVeil(pen: Pen, stage: Stage): void {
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

export function drawFog(pen: Pen, stage: Stage): void {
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
