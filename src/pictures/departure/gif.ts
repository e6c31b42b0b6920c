import { createRequire } from 'node:module';
import type { ImageData } from '@napi-rs/canvas';

type Palette = number[][];

interface Encoder {
  writeFrame(
    indices: Uint8Array,
    width: number,
    height: number,
    options: { palette: Palette; delay: number; repeat: number; colorDepth: number },
  ): void;
  finish(): void;
  bytes(): Uint8Array;
}

interface Gifenc {
  GIFEncoder(): Encoder;
  quantize(pixels: Uint8ClampedArray, colours: number, options: { format: string }): Palette;
  applyPalette(pixels: Uint8ClampedArray, palette: Palette, format: string): Uint8Array;
}

// It ships no types, and Node and bundlers disagree about what importing it gives.
const { GIFEncoder, quantize, applyPalette }: Gifenc = createRequire(import.meta.url)('gifenc');

const COLOUR_BITS = 5;
/** The coarsest that gifenc has, and by far the quickest to choose a palette from. */
const FORMAT = 'rgb444';
/** The palette is chosen from one pixel in this many. */
const SAMPLE_STEP = 5;
const PLAY_ONCE = -1;

/** An animation that plays once. Each frame has its own palette, which keeps its corner's colour exact. */
export class Gif {
  readonly #encoder: Encoder = GIFEncoder();

  /** Yields between its steps. */
  *add({ data, width, height }: ImageData, milliseconds: number): Generator<void, void> {
    const sample = new Uint32Array(data.buffer).filter((_, index) => index % SAMPLE_STEP === 0);
    const colours = quantize(new Uint8ClampedArray(sample.buffer), 2 ** COLOUR_BITS - 1, { format: FORMAT });
    yield;
    const palette = [[...data.subarray(0, 3)], ...colours];
    const indices = applyPalette(data, palette, FORMAT);
    yield;
    const options = { palette, delay: milliseconds, repeat: PLAY_ONCE, colorDepth: COLOUR_BITS };
    this.#encoder.writeFrame(indices, width, height, options);
  }

  finish(): Buffer {
    this.#encoder.finish();
    return Buffer.from(this.#encoder.bytes());
  }
}
