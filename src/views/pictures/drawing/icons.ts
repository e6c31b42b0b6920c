import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Path2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Position } from '../../../game/adventure/geometry.ts';
import type { Portrait } from '../scene.ts';
import { INK } from './palette.ts';
import { type Brush, gradient, isolated } from './pen.ts';
import type { Sprite } from './sprite.ts';

const ICON_SET = '@iconify-json/game-icons/icons.json';
/** The side of the square in which game-icons.net draws. */
const ICON_GRID = 512;

const outlines = new LRUCache<string, Path2D[]>({ max: 256, memoMethod: readOutlines });

// Held weakly: its 6 MB serve all the icons of one picture, and are then collected.
let heldSet: WeakRef<Buffer> | undefined;

function iconSet(): Buffer {
  const set = heldSet?.deref() ?? readFileSync(createRequire(import.meta.url).resolve(ICON_SET));
  heldSet = new WeakRef(set);
  return set;
}

/** Parses one entry, as the whole set would hold everything else up for 40 ms. */
function readEntry(name: string): { body?: string } {
  const set = iconSet();
  const start = set.indexOf(`${JSON.stringify(name)}: {`);
  if (start < 0) return {};
  return JSON.parse(set.toString('utf8', set.indexOf('{', start), set.indexOf('}', start) + 1));
}

function readOutlines(name: string): Path2D[] {
  const { body } = readEntry(name);
  if (!body) throw new Error(`game-icons.net has no icon named "${name}"`);
  return [...body.matchAll(/ d="([^"]+)"/g)].map(([, data]) => new Path2D(data));
}

/** An icon as a sticker: `border` pixels of ink round a gradient. Too slow for every frame, so use it in sprites. */
export function drawIcon(
  pen: Brush,
  { icon, light, dark }: Portrait,
  centre: Position,
  size: number,
  border = 0,
): void {
  const paths = outlines.memo(icon);
  const scale = size / ICON_GRID;
  isolated(pen, () => {
    pen.translate(centre.x - size / 2, centre.y - size / 2);
    pen.scale(scale, scale);
    if (border > 0) {
      pen.fillStyle = INK;
      pen.strokeStyle = INK;
      pen.lineWidth = (2 * border) / scale;
      for (const path of paths) pen.stroke(path);
    }
    pen.fillStyle = gradient(pen, 60, 470, [light, dark]);
    for (const path of paths) pen.fill(path);
  });
}

export function portraitKey({ icon, light, dark }: Portrait): string {
  return `${icon} ${light} ${dark}`;
}

/** An icon that fills a square of `size`, border included. */
export function iconSprite(portrait: Portrait, size: number, border = 0): Sprite {
  return {
    key: `icon ${portraitKey(portrait)} ${size} ${border}`,
    width: size,
    height: size,
    draw: (pen) => drawIcon(pen, portrait, { x: size / 2, y: size / 2 }, size - 2 * border, border),
  };
}
