import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { type Brush, brushFor, type Size } from './pen.ts';

const JPEG_QUALITY = 85;

/**
 * A few canvases, each lent to one picture until it is encoded; further pictures wait their turn.
 * A new canvas for each picture would pile up gigabytes, as the garbage collector does not feel their weight.
 */
export class CanvasPool {
  readonly #free: Canvas[];
  readonly #waiting: ((canvas: Canvas) => void)[] = [];
  readonly #format: 'jpeg' | 'png';

  constructor(count: number, format: 'jpeg' | 'png') {
    this.#free = Array.from({ length: count }, () => createCanvas(1, 1));
    this.#format = format;
  }

  async paint({ width, height }: Size, draw: (pen: Brush) => void | Promise<void>): Promise<Buffer> {
    const canvas = this.#free.pop() ?? (await new Promise<Canvas>((resolve) => this.#waiting.push(resolve)));
    try {
      if (canvas.width !== width) canvas.width = width;
      if (canvas.height !== height) canvas.height = height;
      await draw(brushFor(canvas));
      return await (this.#format === 'jpeg' ? canvas.encode('jpeg', JPEG_QUALITY) : canvas.encode('png'));
    } finally {
      const next = this.#waiting.shift();
      if (next) next(canvas);
      else this.#free.push(canvas);
    }
  }
}
