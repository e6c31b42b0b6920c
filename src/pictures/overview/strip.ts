import type { ImageData } from '@napi-rs/canvas';
import type { Brush } from '../drawing/pen.ts';

const OPAQUE = 0xff;

/** One row of flat cells, written as pixels: a quarter of a million rectangles would take seconds. */
export class Strip {
  readonly #pen: Brush;
  readonly #cell: number;
  readonly #image: ImageData;
  readonly #pixels: DataView;

  constructor(pen: Brush, columns: number, cell: number) {
    this.#pen = pen;
    this.#cell = cell;
    this.#image = pen.createImageData(columns * cell, cell);
    const { buffer, byteOffset, byteLength } = this.#image.data;
    this.#pixels = new DataView(buffer, byteOffset, byteLength);
  }

  colour(column: number, colour: string): void {
    const rgba = (Number.parseInt(colour.slice(1), 16) << 8) | OPAQUE;
    const { width } = this.#image;
    for (let y = 0; y < this.#cell; y++) {
      for (let x = column * this.#cell; x < (column + 1) * this.#cell; x++) {
        this.#pixels.setUint32(4 * (y * width + x), rgba);
      }
    }
  }

  put(row: number): void {
    // Pixels are put without the pen's transform.
    const { e: left, f: top } = this.#pen.getTransform();
    this.#pen.putImageData(this.#image, left, top + row * this.#cell);
  }
}
