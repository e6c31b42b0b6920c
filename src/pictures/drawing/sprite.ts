import { readFileSync } from 'node:fs';
import { type Canvas, createCanvas, Image } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Position } from '../../engine/run/geometry.ts';
import { dataPath } from '../../platform/runtime/data-path.ts';
import { type Brush, brushFor, fillBox, type Pen, type Size } from './pen.ts';

/** A recipe for a small picture. Its key must name everything that `draw` depends on. */
export interface Sprite extends Size {
  key: string;
  draw(pen: Brush): void;
}

export type Placed = Position & { sprite: Sprite };

const BYTES_PER_PIXEL = 4;

const baked = new LRUCache<string, Canvas>({
  maxSize: 48 * 1024 * 1024,
  sizeCalculation: (canvas) => canvas.width * canvas.height * BYTES_PER_PIXEL,
});

interface Order {
  sprite: Sprite;
  scale: number;
}

/** These pens bake nothing: they leave out each sprite that is not ready, and note it here. */
const rehearsing = new WeakMap<Brush, Order[]>();

/** Draws a sprite, baking it first if this is its first use at the pen's scale, so that it is sharp at any size. */
export function stamp(pen: Pen, sprite: Sprite, x = 0, y = 0): void {
  if ('stamp' in pen) pen.stamp(sprite, x, y);
  else put(pen, { sprite, scale: scaleOf(pen) }, x, y);
}

export function stampAll(pen: Pen, all: Placed[]): void {
  for (const { sprite, x, y } of all) stamp(pen, sprite, x, y);
}

/** Draws the sprite as baked for `scale`: the pen's if that is known, or 1 for a pen whose scale will not come again. */
export function stampAt(pen: Brush, sprite: Sprite, scale: number, x: number, y: number): void {
  put(pen, { sprite, scale }, x, y);
}

/** Bakes every sprite that `draw` would stamp, innermost first, and yields after each. */
export function* bakeAhead(scrap: Canvas, draw: (pen: Brush) => void): Generator<void, void> {
  const missing = rehearse(scrap, draw);
  yield;
  for (const order of missing) yield* bakeInSteps(order);
}

function put(pen: Brush, order: Order, x: number, y: number): void {
  const missing = rehearsing.get(pen);
  const canvas = baked.get(keyOf(order)) ?? (missing ? undefined : bake(order));
  if (canvas) pen.drawImage(canvas, x, y, canvas.width / order.scale, canvas.height / order.scale);
  else missing?.push(order);
}

function rehearse(scrap: Canvas, draw: (pen: Brush) => void): Order[] {
  const pen = brushFor(scrap);
  const missing: Order[] = [];
  rehearsing.set(pen, missing);
  try {
    draw(pen);
  } finally {
    rehearsing.delete(pen);
  }
  return missing;
}

function* bakeInSteps(order: Order): Generator<void, void> {
  if (baked.has(keyOf(order))) return;
  yield* bakeAhead(createCanvas(1, 1), (pen) => drawScaled(pen, order));
  const canvas = bake(order);
  yield;
  // The canvas only records strokes until a pixel is read.
  canvas.getContext('2d').getImageData(0, 0, 1, 1);
  yield;
}

/** How many pixels one of the pen's units covers. */
export function scaleOf(pen: Brush): number {
  const { a, b } = pen.getTransform();
  return scaleFrom(a, b);
}

/** The same, from the first two numbers of a transform. */
export function scaleFrom(a: number, b: number): number {
  return Math.round(Math.hypot(a, b) * 1000) / 1000;
}

function keyOf({ sprite, scale }: Order): string {
  return `${sprite.key}@${scale}`;
}

function bake(order: Order): Canvas {
  const { sprite, scale } = order;
  const canvas = createCanvas(Math.ceil(sprite.width * scale), Math.ceil(sprite.height * scale));
  drawScaled(brushFor(canvas), order);
  baked.set(keyOf(order), canvas);
  return canvas;
}

function drawScaled(pen: Brush, { sprite, scale }: Order): void {
  pen.scale(scale, scale);
  sprite.draw(pen);
}

/** The sprite under a wash of colour. An opaque colour gives its silhouette. */
export function tinted(sprite: Sprite, colour: string): Sprite {
  return {
    ...sprite,
    key: `${sprite.key} tinted ${colour}`,
    draw(pen: Brush): void {
      stamp(pen, sprite);
      pen.globalCompositeOperation = 'source-atop';
      fillBox(pen, { x: 0, y: 0, width: sprite.width, height: sprite.height }, colour);
    },
  };
}

export function resized(sprite: Sprite, scale: number): Sprite {
  return {
    key: `${sprite.key} ×${scale}`,
    width: Math.ceil(sprite.width * scale),
    height: Math.ceil(sprite.height * scale),
    draw: (pen) => drawScaled(pen, { sprite, scale }),
  };
}

export function mirrored(sprite: Sprite): Sprite {
  return {
    ...sprite,
    key: `${sprite.key} mirrored`,
    draw(pen: Brush): void {
      pen.scale(-1, 1);
      stamp(pen, sprite, -sprite.width, 0);
    },
  };
}

interface SvgOptions {
  /** Values for the file's `var(--name)` colours. */
  colours?: Record<string, string>;
  /** Which of the pictures, in a file that holds several side by side. */
  variant?: number;
}

/** A file of data/sprites, named without its extension. */
export function svgSprite(name: string, size: Size, { colours, variant = 0 }: SvgOptions = {}): Sprite {
  return {
    width: size.width,
    height: size.height,
    key: `${name} ${variant} ${colours ? Object.values(colours) : ''}`,
    draw(pen: Brush): void {
      const scale = scaleOf(pen);
      const image = rasterise(name, scale, colours);
      pen.drawImage(image, -variant * size.width, 0, image.width / scale, image.height / scale);
    },
  };
}

function rasterise(name: string, scale: number, colours: Record<string, string> = {}): Image {
  const source = readFileSync(dataPath('sprites', `${name}.svg`), 'utf8');
  const [, width, height] = /viewBox="\S+ \S+ (\d+) (\d+)"/.exec(source) ?? [];
  if (!width || !height) throw new Error(`The sprite ${name}.svg needs a viewBox`);
  const size = `width="${Math.round(Number(width) * scale)}" height="${Math.round(Number(height) * scale)}"`;
  const style = Object.entries(colours).map(([variable, colour]) => `--${variable}:${colour}`);
  const image = new Image();
  image.src = Buffer.from(source.replace('<svg ', `<svg ${size} style="${style.join(';')}" `));
  return image;
}
