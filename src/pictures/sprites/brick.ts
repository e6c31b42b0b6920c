import { faded, INK, type Look, shine } from '../drawing/palette.ts';
import { type Box, type Brush, fillBox, fillRounded, type Pen } from '../drawing/pen.ts';
import type { Sprite } from '../drawing/sprite.ts';
import { CELL, CELL_BOX, CELL_SIZE, type Continues } from './cell.ts';

const BRICK_LENGTH = 32;
const COURSE_HEIGHT = 16;
/** Where the top of a wall gives way to its front, if its south side is open. */
const FACE_TOP = 38;

export function brickSprite(look: Look, continues: Continues, variant: number): Sprite {
  const open = { north: !continues(0, -1), east: !continues(1, 0), south: !continues(0, 1), west: !continues(-1, 0) };
  const height = open.south ? FACE_TOP : CELL;
  return {
    ...CELL_SIZE,
    key: `brick ${look.theme} ${Object.values(open)} ${variant}`,
    draw(pen: Brush): void {
      drawTop(pen, look, variant);
      if (open.south) drawFace(pen, look);
      if (open.north) drawCoping(pen, look, { x: 0, y: 1, width: CELL, height: 3 });
      if (open.west) drawCoping(pen, look, { x: 1, y: 0, width: 3, height });
      if (open.east) drawCoping(pen, look, { x: CELL - 4, y: 0, width: 3, height });
      if (open.north) fillBox(pen, { ...CELL_BOX, height: 1.5 }, INK);
      if (open.west) fillBox(pen, { ...CELL_BOX, width: 1.5 }, INK);
      if (open.east) fillBox(pen, { ...CELL_BOX, x: CELL - 1.5 }, INK);
    },
  };
}

/** The left ends of a course's bricks. Odd courses are set off by half a brick. */
function bricksOf(course: number): number[] {
  return [-1, 0, 1].map((brick) => (brick + (course % 2) / 2) * BRICK_LENGTH + 1);
}

function drawTop(pen: Pen, { wall }: Look, variant: number): void {
  fillBox(pen, CELL_BOX, wall.mid);
  for (let course = 0; course < CELL / COURSE_HEIGHT; course++) {
    for (const [index, x] of bricksOf(course).entries()) {
      const brick = { x, y: course * COURSE_HEIGHT + 1, width: BRICK_LENGTH - 2, height: COURSE_HEIGHT - 2 };
      fillRounded(pen, brick, 2, faded(wall.light, (index + course + variant) % 3 === 0 ? 0.67 : 0.4));
    }
  }
}

function drawFace(pen: Pen, look: Look): void {
  const face = { ...CELL_BOX, y: FACE_TOP };
  fillBox(pen, face, INK);
  for (const [course, colour] of [look.wall.light, look.wall.mid].entries()) {
    const y = FACE_TOP + 3 + course * 11.5;
    for (const x of bricksOf(course)) fillRounded(pen, { x, y, width: BRICK_LENGTH - 2, height: 10 }, 1.5, colour);
  }
  fillBox(pen, face, shine(0.1));
  drawCoping(pen, look, { x: 0, y: FACE_TOP - 3, width: CELL, height: 4 });
}

function drawCoping(pen: Pen, { wall }: Look, box: Box): void {
  fillBox(pen, box, wall.light);
  fillBox(pen, box, shine(0.25));
}
