import { createCanvas } from '@napi-rs/canvas';
import { PANEL } from '../drawing/palette.ts';
import { type Brush, brushFor, fillBox, isolated } from '../drawing/pen.ts';
import { bakeAhead, resized, type Sprite, stampAt, svgSprite } from '../drawing/sprite.ts';
import type { Departure } from '../scene.ts';
import { CELL_SIZE } from '../sprites/cell.ts';
import { monsterSprite, moverSprite } from '../sprites/figure.ts';
import { heroSprite } from '../sprites/hero.ts';
import { Gif } from './gif.ts';

const SIDE = 128;
const FRAMES = 12;
/** The last is long because some viewers repeat a GIF whatever it asks. */
const MILLISECONDS = { first: 450, between: 80, last: 5000 };
/** The shares of the animation at which the figure has gone, and at which what it leaves behind starts to show. */
const GONE = 0.9;
const REMAINS_SHOW = 0.7;

export function leaverSprite(who: Departure): Sprite {
  if ('hero' in who) return resized(heroSprite(who.hero, 'low'), 1.4);
  return resized('monster' in who ? monsterSprite(who.monster) : moverSprite(who.mover), 1.75);
}

/** Yields after each small step of the work, and returns the GIF. */
export function* animateDeparture(who: Departure): Generator<void, Buffer> {
  const [leaver, remains] = [leaverSprite(who), remainsSprite(who)];
  const canvas = createCanvas(SIDE, SIDE);
  yield* bakeAhead(canvas, (pen) => drawFrame(pen, leaver, remains, 0));
  const gif = new Gif();
  for (let frame = 0; frame < FRAMES; frame++) {
    const pen = brushFor(canvas);
    drawFrame(pen, leaver, remains, frame / (FRAMES - 1));
    const pixels = pen.getImageData(0, 0, SIDE, SIDE);
    yield;
    yield* gif.add(pixels, MILLISECONDS[frame === 0 ? 'first' : frame === FRAMES - 1 ? 'last' : 'between']);
    yield;
  }
  return gif.finish();
}

function remainsSprite(who: Departure): Sprite {
  const isWisp = 'mover' in who && who.mover === 'wisp';
  const remains = 'hero' in who ? 'grave' : isWisp ? 'sparkles' : 'bones';
  return resized(svgSprite(`remains/${remains}`, CELL_SIZE), 1.75);
}

function drawFrame(pen: Brush, leaver: Sprite, remains: Sprite, progress: number): void {
  fillBox(pen, { x: 0, y: 0, width: SIDE, height: SIDE }, PANEL);
  const gone = Math.min(1, progress / GONE);
  const shown = Math.max(0, (progress - REMAINS_SHOW) / (1 - REMAINS_SHOW));
  drawCentred(pen, leaver, { turns: 1.5 * gone ** 1.4, scale: 1 - 0.85 * gone, opacity: 1 - gone ** 2 });
  drawCentred(pen, remains, { turns: 0, scale: 0.5 + 0.5 * shown, opacity: shown });
}

function drawCentred(pen: Brush, sprite: Sprite, pose: { turns: number; scale: number; opacity: number }): void {
  isolated(pen, () => {
    pen.translate(SIDE / 2, SIDE / 2);
    pen.rotate(2 * Math.PI * pose.turns);
    pen.scale(pose.scale, pose.scale);
    pen.globalAlpha = pose.opacity;
    stampAt(pen, sprite, 1, -sprite.width / 2, -sprite.height / 2);
  });
}
