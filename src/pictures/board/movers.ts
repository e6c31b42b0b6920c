import { OFFSETS, type Position } from '../../engine/run/geometry.ts';
import { CREAM, CYAN, INK, RED, WHITE } from '../drawing/palette.ts';
import { fillEllipse, type Pen } from '../drawing/pen.ts';
import { resized, stamp, svgSprite } from '../drawing/sprite.ts';
import { BOARD_COLUMNS, type BoardScene, type SceneMover } from '../scene.ts';
import { CELL, CELL_SIZE, facing } from '../sprites/cell.ts';
import { moverSprite } from '../sprites/figure.ts';
import { goneFromHero } from './impacts.ts';
import { type BoardStage, isSameCell } from './stage.ts';

const ASIDE_SCALE = 0.625;
const DISC_RADIUS = 20;
/** Where those who share a cell stand: towards its corners, clear of the hero's face. */
const ASIDE: Position[] = [
  { x: 58, y: 48 },
  { x: 6, y: 48 },
  { x: 58, y: 10 },
  { x: 6, y: 10 },
];

/** Beneath the figures, so as not to hide what already stands there. */
export function drawNextCells(pen: Pen, { scene }: BoardStage): void {
  for (const { kind, next } of scene.movers) {
    if (!next) continue;
    const mark = svgSprite(kind === 'wisp' ? 'marks/wisp-next' : 'marks/danger-next', CELL_SIZE);
    stamp(pen, mark, next.at.x * CELL, next.at.y * CELL);
  }
}

/** A triangle on the side by which each mover enters its next cell, and leaves its own if that one is not beside it. */
export function drawHeadings(pen: Pen, { scene }: BoardStage): void {
  for (const { kind, at, next } of scene.movers) {
    if (!next) continue;
    const triangle = facing('marks/heading', next.direction, { colour: kind === 'wisp' ? CYAN : RED });
    const step = OFFSETS[next.direction];
    if (isOnBoard(scene, next.at)) stamp(pen, triangle, next.at.x * CELL, next.at.y * CELL);
    if (isOnBoard(scene, next.at) && isSameCell(next.at, { x: at.x + step.x, y: at.y + step.y })) continue;
    stamp(pen, triangle, (at.x + 0.75 * step.x) * CELL, (at.y + 0.75 * step.y) * CELL);
  }
}

export function drawLoneMovers(pen: Pen, { scene }: BoardStage): void {
  for (const mover of scene.movers.filter((each) => isAlone(scene, each))) {
    stamp(pen, moverSprite(mover.kind, mover.next?.direction), mover.at.x * CELL, mover.at.y * CELL);
  }
}

/** Those who share a cell with the hero, a figure or one another are smaller, and stand aside. */
export function drawCrowdedMovers(pen: Pen, { scene }: BoardStage): void {
  const crowded = [...scene.movers.filter((mover) => !isAlone(scene, mover)), ...goneFromHero(scene)];
  for (const [index, { kind, at, next }] of crowded.entries()) {
    const earlier = crowded.slice(0, index).filter((other) => isSameCell(other.at, at)).length;
    const spot = ASIDE[earlier];
    if (!spot) continue;
    const small = resized(moverSprite(kind, next?.direction), ASIDE_SCALE);
    const x = at.x * CELL + (at.x === BOARD_COLUMNS - 1 ? CELL - spot.x : spot.x);
    const y = at.y * CELL + spot.y;
    // The disc keeps its outline apart from whatever it stands in front of.
    fillEllipse(pen, { x, y }, DISC_RADIUS + 2, DISC_RADIUS + 2, INK);
    fillEllipse(pen, { x, y }, DISC_RADIUS, DISC_RADIUS, kind === 'wisp' ? WHITE : CREAM);
    stamp(pen, small, x - small.width / 2, y - small.height / 2);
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
