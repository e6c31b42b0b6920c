import { Path2D } from '@napi-rs/canvas';
import { drawIcon } from '../drawing/icons.ts';
import { faded, type Look } from '../drawing/palette.ts';
import { type Brush, fillBox, fillEllipse, glow, gradient, type Size } from '../drawing/pen.ts';
import { stamp, svgSprite } from '../drawing/sprite.ts';
import { variantAt } from './cell.ts';

type Silhouette = Look['landscape']['far'];

const MOUNTAINS: Size = { width: 576, height: 150 };
const STARS = 36;
const FAR_ROW = [
  { x: 26, size: 140 },
  { x: 118, size: 84 },
  { x: 204, size: 108 },
  { x: 296, size: 70 },
  { x: 384, size: 120 },
  { x: 470, size: 80 },
  { x: 552, size: 130 },
];
const NEAR_ROW = [
  { x: 14, size: 50 },
  { x: 172, size: 40 },
  { x: 404, size: 44 },
  { x: 564, size: 52 },
];

/** A theme's country seen from the side, with its horizon at the given height. */
export function drawLandscape(pen: Brush, { landscape }: Look, { width, height }: Size, horizon: number): void {
  fillBox(pen, { x: 0, y: 0, width, height }, gradient(pen, 0, horizon, landscape.sky));
  for (let star = 0; star < STARS; star++) {
    const at = { x: variantAt({ x: star, y: 0 }, width), y: variantAt({ x: star, y: 1 }, horizon) / 2 };
    fillEllipse(pen, at, 1.2, 1.2, faded(landscape.sun, 0.45));
  }
  const mountains = svgSprite('scenery/mountains', MOUNTAINS, { colours: { rock: landscape.mountains } });
  stamp(pen, mountains, 0, horizon - MOUNTAINS.height + 10);
  const haze = gradient(pen, horizon - 90, horizon, [faded(landscape.sky[2], 0), faded(landscape.sky[2], 0.5)]);
  fillBox(pen, { x: 0, y: 0, width, height }, haze);

  drawRow(pen, landscape.far, FAR_ROW, horizon + 10);
  pen.fillStyle = gradient(pen, horizon, height, landscape.land);
  pen.fill(new Path2D(`M0 ${horizon + 4}q140 -16 288 -4t288 -4V${height}H0Z`));
  drawRow(pen, landscape.near, NEAR_ROW, horizon + 34);
}

export function drawSun(pen: Brush, { landscape }: Look, x: number, y: number): void {
  glow(pen, { x, y }, 90, landscape.sun, 0.45);
  fillEllipse(pen, { x, y }, 22, 22, landscape.sun);
}

function drawRow(pen: Brush, { icon, colour }: Silhouette, row: { x: number; size: number }[], foot: number): void {
  for (const { x, size } of row)
    drawIcon(pen, { icon, light: colour, dark: colour }, { x, y: foot - size * 0.44 }, size);
}
