import type { Position } from '../../engine/run/geometry.ts';
import { centreOf, isolated, type Pen, turnAbout } from '../drawing/pen.ts';
import { resized, stamp, svgSprite } from '../drawing/sprite.ts';
import { moverSprite } from '../sprites/figure.ts';
import type { Room } from './room.ts';
import { cellBox, type Stage, VIEW } from './stage.ts';

const BADGE = svgSprite('marks/pointer', { width: 80, height: 80 });
const WISP = resized(moverSprite('wisp'), 0.5);
/** How far it may slide along the edge to get out of the way. */
const SLIDES = [0, -32, 32, -64, 64, -96, 96, -128, 128];

/** At the edge of the view, on the line from the hero to a wisp beyond it. */
export function drawPointer(pen: Pen, stage: Stage, room: Room): void {
  const { wispOffset: offset, hero } = stage.scene;
  if (!offset || (offset.x === 0 && offset.y === 0)) return;
  const box = room.take(BADGE, spotsOnEdge(centreOf(cellBox(stage, hero.at)), offset));
  const centre = centreOf(box);
  isolated(pen, () => {
    turnAbout(pen, centre, (Math.atan2(offset.y, offset.x) * 180) / Math.PI);
    stamp(pen, BADGE, box.x, box.y);
  });
  stamp(pen, WISP, centre.x - WISP.width / 2, centre.y - WISP.height / 2);
}

function spotsOnEdge(from: Position, offset: Position): Position[] {
  const stepsToEdge = (start: number, step: number, length: number): number =>
    step === 0 ? Number.POSITIVE_INFINITY : ((step > 0 ? length : 0) - start) / step;
  const across = stepsToEdge(from.x - VIEW.x, offset.x, VIEW.width);
  const down = stepsToEdge(from.y - VIEW.y, offset.y, VIEW.height);
  const steps = Math.min(across, down);
  const [x, y] = [from.x + steps * offset.x, from.y + steps * offset.y];
  return SLIDES.map((slide) => (across < down ? { x, y: y + slide } : { x: x + slide, y }));
}
