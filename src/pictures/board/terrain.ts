import { type Pen, wipe } from '../drawing/pen.ts';
import { stamp, stampAll } from '../drawing/sprite.ts';
import { CELL } from '../sprites/cell.ts';
import { hasTorch, lanternOn, type Surroundings, terrainSprites, torchOn } from '../sprites/terrain.ts';
import { mapBox, type Stage } from './stage.ts';

export function drawTerrain(pen: Pen, stage: Stage): void {
  wipe(pen, mapBox(stage));
  for (const { x, y, cell } of stage.known) {
    const sprites = terrainSprites(stage.look, cell.terrain, cell.at, surroundingsOf(stage, x, y));
    for (const sprite of sprites) stamp(pen, sprite, x * CELL, y * CELL);
  }
}

export function drawLights(pen: Pen, stage: Stage): void {
  if (!stage.look.torchlit) return;
  const walls = stage.known.filter(({ x, y, cell }) => hasTorch(cell.terrain, cell.at, surroundingsOf(stage, x, y)));
  const { at, state } = stage.scene.hero;
  stampAll(pen, [...walls.map(torchOn), ...(state === 'fallen' ? [] : [lanternOn(at)])]);
}

function surroundingsOf({ scene }: Stage, x: number, y: number): Surroundings {
  return (dx, dy) => {
    const cell = scene.cells[y + dy]?.[x + dx];
    return typeof cell === 'object' ? cell.terrain : undefined;
  };
}
