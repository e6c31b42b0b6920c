import { type EncodedTile, encodeTile, TILE } from './jpeg.ts';

export const ENCODER_THREAD = new URL('./encoder-thread.js', import.meta.url);
export const TILE_BYTES = 4 * TILE * TILE;

/** Encodes tiles whose RGBA pixels lie one after another. It may take the buffer away. */
export type Encoder = (pixels: ArrayBuffer) => Promise<EncodedTile[]>;

export function encodeTiles(pixels: ArrayBuffer): EncodedTile[] {
  return Array.from({ length: pixels.byteLength / TILE_BYTES }, (_, index) =>
    encodeTile(new Uint8Array(pixels, index * TILE_BYTES, TILE_BYTES)),
  );
}
