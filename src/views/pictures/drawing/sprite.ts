import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { fillBox, type Pen, penFor, type Size } from './pen.ts';

/** A recipe for a small picture. Its key must name everything that `draw` depends on. */
export interface Sprite extends Size {
  key: string;
  draw(pen: Pen): void;
}

const BYTES_PER_PIXEL = 4;

const baked = new LRUCache<string, Canvas>({
  maxSize: 48 * 1024 * 1024,
  sizeCalculation: (canvas) => canvas.width * canvas.height * BYTES_PER_PIXEL,
});

/** Draws a sprite, baking it first if this is its first use at the pen's scale, so that it is sharp at any size. */
export function stamp(pen: Pen, sprite: Sprite, x = 0, y = 0): void {
  const scale = scaleOf(pen);
  const key = `${sprite.key}@${scale}`;
  let canvas = baked.get(key);
  if (!canvas) {
    canvas = bake(sprite, scale);
    baked.set(key, canvas);
  }
  pen.drawImage(canvas, x, y, canvas.width / scale, canvas.height / scale);
}

/** How many pixels one of the pen's units covers. */
export function scaleOf(pen: Pen): number {
  const { a, b } = pen.getTransform();
  return Math.round(Math.hypot(a, b) * 1000) / 1000;
}

function bake(sprite: Sprite, scale: number): Canvas {
  const canvas = createCanvas(Math.ceil(sprite.width * scale), Math.ceil(sprite.height * scale));
  const pen = penFor(canvas);
  pen.scale(scale, scale);
  sprite.draw(pen);
  return canvas;
}

/** The sprite under a wash of colour. An opaque colour gives its silhouette. */
export function tinted(sprite: Sprite, colour: string): Sprite {
  return {
    ...sprite,
    key: `${sprite.key} tinted ${colour}`,
    draw(pen: Pen): void {
      stamp(pen, sprite);
      pen.globalCompositeOperation = 'source-atop';
      fillBox(pen, { x: 0, y: 0, width: sprite.width, height: sprite.height }, colour);
    },
  };
}

export function mirrored(sprite: Sprite): Sprite {
  return {
    ...sprite,
    key: `${sprite.key} mirrored`,
    draw(pen: Pen): void {
      pen.scale(-1, 1);
      stamp(pen, sprite, -sprite.width, 0);
    },
  };
}
