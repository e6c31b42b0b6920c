import { readFileSync } from 'node:fs';
import { Image } from '@napi-rs/canvas';
import { dataPath } from '../../../content/files.ts';
import type { Brush, Size } from './pen.ts';
import { type Sprite, scaleOf } from './sprite.ts';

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
