import { OFFSETS, type Position } from '../../../game/adventure/geometry.ts';
import { CYAN, RED } from '../drawing/palette.ts';
import type { Pen } from '../drawing/pen.ts';
import { resized, type Sprite, stamp } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import { BOARD_COLUMNS, type BoardScene, type SceneMover } from '../scene.ts';
import { CELL, CELL_SIZE } from '../sprites/cell.ts';
import { facing } from '../sprites/facing.ts';
import { moverSprite } from '../sprites/mover.ts';
import { goneFromHero } from './impacts.ts';
import { isSameCell, type Stage } from './stage.ts';

const ASIDE_SCALE = 0.6875;
/** Where those who share a cell stand: towards its corners, clear of the hero's face. */
const ASIDE: Position[] = [
  { x: 55, y: 46 },
  { x: 9, y: 46 },
  { x: 58, y: 10 },
  { x: 6, y: 10 },
];

/** Beneath the figures, so as not to hide what already stands there. */
export function drawNextCells(pen: Pen, { scene }: Stage): void {
  for (const { kind, next } of scene.movers) {
    if (!next) continue;
    const mark = svgSprite(kind === 'wisp' ? 'marks/wisp-next' : 'marks/danger-next', CELL_SIZE);
    stamp(pen, mark, next.at.x * CELL, next.at.y * CELL);
  }
}

/** A triangle on the side by which each mover enters its next cell, and leaves its own if that one is not beside it. */
export function drawHeadings(pen: Pen, { scene }: Stage): void {
  for (const { kind, at, next } of scene.movers) {
    if (!next) continue;
    const triangle = facing('marks/heading', next.direction, { colour: kind === 'wisp' ? CYAN : RED });
    const step = OFFSETS[next.direction];
    if (isOnBoard(scene, next.at)) stamp(pen, triangle, next.at.x * CELL, next.at.y * CELL);
    if (isOnBoard(scene, next.at) && isSameCell(next.at, { x: at.x + step.x, y: at.y + step.y })) continue;
    stamp(pen, triangle, (at.x + 0.75 * step.x) * CELL, (at.y + 0.75 * step.y) * CELL);
  }
}

export function drawLoneMovers(pen: Pen, { scene }: Stage): void {
  for (const mover of scene.movers.filter((each) => isAlone(scene, each))) {
    stamp(pen, moverSprite(mover.kind, mover.next?.direction), mover.at.x * CELL, mover.at.y * CELL);
  }
}

/** Those who share a cell with the hero, a figure or one another are smaller, and stand aside. */
export function drawCrowdedMovers(pen: Pen, { scene }: Stage): void {
  const crowded: { at: Position; sprite: Sprite }[] = [
    ...scene.movers
      .filter((mover) => !isAlone(scene, mover))
      .map(({ kind, at, next }) => ({ at, sprite: moverSprite(kind, next?.direction) })),
    ...goneFromHero(scene),
  ];
  for (const [index, { at, sprite }] of crowded.entries()) {
    const earlier = crowded.slice(0, index).filter((other) => isSameCell(other.at, at)).length;
    const spot = ASIDE[earlier];
    if (!spot) continue;
    const small = resized(sprite, ASIDE_SCALE);
    const x = at.x * CELL + (at.x === BOARD_COLUMNS - 1 ? CELL - spot.x : spot.x);
    stamp(pen, small, x - small.width / 2, at.y * CELL + spot.y - small.height / 2);
  }
}

function isOnBoard({ cells }: BoardScene, { x, y }: Position): boolean {
  return (cells[y]?.[x] ?? 'outside') !== 'outside';
}

function isAlone({ cells, hero, movers, impacts }: BoardScene, mover: SceneMover): boolean {
  const cell = cells[mover.at.y]?.[mover.at.x];
  if (typeof cell === 'object' && cell.figure && cell.mark !== 'done') return false;
  return ![hero, ...movers, ...impacts].some((other) => other !== mover && isSameCell(other.at, mover.at));
}
