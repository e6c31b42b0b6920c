import { glow, type Pen } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import { CELL, variantAt } from '../sprites/cell.ts';
import { type Surroundings, terrainSprites } from '../sprites/terrain.ts';
import type { Stage } from './stage.ts';

const WALLS_PER_TORCH = 3;
const TORCH = svgSprite('walls/torch', { width: 112, height: 112 });
const LANTERN: Sprite = {
  key: 'lantern',
  width: 3 * CELL,
  height: 3 * CELL,
  draw: (pen) => glow(pen, { x: 1.5 * CELL, y: 1.5 * CELL }, 1.5 * CELL, '#ffdf9a', 0.5),
};

export function drawTerrain(pen: Pen, stage: Stage): void {
  for (const { x, y, cell } of stage.known) {
    const sprites = terrainSprites(stage.look, cell.terrain, cell.at, surroundingsOf(stage, x, y));
    for (const sprite of sprites) stamp(pen, sprite, x * CELL, y * CELL);
  }
}

export function drawLights(pen: Pen, stage: Stage): void {
  if (!stage.look.torchlit) return;
  for (const { x, y, cell } of stage.known) {
    const facesGround = cell.terrain === 'wall' && surroundingsOf(stage, x, y)(0, 1) === 'ground';
    if (facesGround && variantAt(cell.at, WALLS_PER_TORCH) === 0) stamp(pen, TORCH, x * CELL - 24, y * CELL - 6);
  }
  const { at, state } = stage.scene.hero;
  if (state !== 'fallen') stamp(pen, LANTERN, (at.x - 1) * CELL, (at.y - 1) * CELL);
}

function surroundingsOf({ scene }: Stage, x: number, y: number): Surroundings {
  return (dx, dy) => {
    const cell = scene.cells[y + dy]?.[x + dx];
    return typeof cell === 'object' ? cell.terrain : undefined;
  };
}
