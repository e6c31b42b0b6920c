import { Path2D } from '@napi-rs/canvas';
import { type Direction, OFFSETS, type Position } from '../../engine/run/geometry.ts';
import { CREAM, faded, INK } from '../drawing/palette.ts';
import { isolated, type Pen, turnAbout } from '../drawing/pen.ts';
import { stamp, svgSprite } from '../drawing/sprite.ts';
import { BOARD_COLUMNS, BOARD_ROWS, type BoardScene } from '../scene.ts';
import { CELL, CELL_CENTRE, CELL_SIZE, DEGREES, facing } from '../sprites/cell.ts';
import { type BoardStage, isSameCell } from './stage.ts';

type Shot = NonNullable<BoardScene['shot']>;

const WIDTH = { least: 4, most: 13 };
/** From the outside in. The ink keeps the streak visible on snow. */
const COATS = [
  { colour: faded(INK, 0.4), spread: 2.5 },
  { colour: '#ffb02e', spread: 1.9 },
  { colour: CREAM, spread: 1 },
];
const DUST = svgSprite('effects/dust', CELL_SIZE);
/** In cells: how far the arrow stops short of what it struck, and how far from the hero a blocked shot ends. */
const ARROW_SHORT = 0.72;
const BLOCKED_REACH = 0.7;

/** Cell by cell, so that it breaks by itself at a wrapping edge. A miss thins out to nothing. */
export function drawTrail(pen: Pen, { scene }: BoardStage): void {
  const { shot, hero } = scene;
  if (!shot || shot.trail.length === 0) return;
  const hasHit = targetOf(scene, shot) !== undefined;
  const cells = [hero.at, ...shot.trail];
  const widthAt = (index: number): number => WIDTH.least + ((WIDTH.most - WIDTH.least) * index) / cells.length;
  for (const [index, cell] of cells.entries()) {
    const isLast = index === cells.length - 1;
    const tail = { x: index === 0 ? CELL / 2 : 0, width: widthAt(index) };
    const end = hasHit ? { x: CELL / 2, width: WIDTH.most } : { x: CELL - 4, width: 0 };
    drawStreak(pen, cell, shot.direction, tail, isLast ? end : { x: CELL, width: widthAt(index + 1) });
    if (index > 0 && !isLast) stamp(pen, facing('effects/chevron', shot.direction), cell.x * CELL, cell.y * CELL);
  }
}

/** The arrow in what it struck, or the dust of a shot that never left the hero's cell. */
export function drawShotEnd(pen: Pen, { scene }: BoardStage): void {
  const { shot, hero } = scene;
  if (!shot) return;
  const step = OFFSETS[shot.direction];
  const target = targetOf(scene, shot);
  if (target) {
    const [x, y] = [target.x - ARROW_SHORT * step.x, target.y - ARROW_SHORT * step.y];
    stamp(pen, facing('effects/arrow', shot.direction), Math.round(x * CELL), Math.round(y * CELL));
  } else if (shot.trail.length === 0) {
    const inView = (along: number, cells: number): number =>
      Math.round(Math.min(Math.max(along, -0.35), cells - 0.65) * CELL);
    const [x, y] = [hero.at.x + BLOCKED_REACH * step.x, hero.at.y + BLOCKED_REACH * step.y];
    // The hero's hat would hide it in the north.
    stamp(pen, DUST, inView(x, BOARD_COLUMNS), inView(step.y < 0 ? y - 0.2 : y, BOARD_ROWS));
  }
}

function targetOf({ impacts }: BoardScene, { trail }: Shot): Position | undefined {
  const last = trail.at(-1);
  return last && impacts.some(({ kind, at }) => kind === 'burst' && isSameCell(at, last)) ? last : undefined;
}

type StreakEnd = { x: number; width: number };

function drawStreak(pen: Pen, cell: Position, direction: Direction, tail: StreakEnd, head: StreakEnd): void {
  isolated(pen, () => {
    pen.translate(cell.x * CELL, cell.y * CELL);
    turnAbout(pen, CELL_CENTRE, DEGREES[direction]);
    pen.translate(0, CELL / 2);
    for (const { colour, spread } of COATS) {
      const [from, to] = [(tail.width * spread) / 2, (head.width * spread) / 2];
      pen.fillStyle = colour;
      pen.fill(new Path2D(`M${tail.x} ${-from}L${head.x} ${-to}V${to}L${tail.x} ${from}Z`));
    }
  });
}
