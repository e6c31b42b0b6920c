import { gunzipSync, inflateRawSync, inflateSync, constants as zlib } from 'node:zlib';
import { MAX_UNPACKED_BYTES, MEBIBYTE } from '../../limits.ts';
import { Refusal } from '../../problems.ts';
import { ZstdDecoder } from './zstd.ts';

const INFLATERS = { zlib: inflateSync, gzip: gunzipSync, deflate: inflateRawSync };
export type Compression = keyof typeof INFLATERS | 'zstd' | 'none';

/** Compressed bytes, and the size that their file says they unpack to. */
export interface Packed {
  bytes: Uint8Array;
  size: number;
}

/** Decompresses the parts of one file, never past the size that each declares nor past the limit for them all. */
export class Unpacker {
  readonly #zstd = new ZstdDecoder();
  #left = MAX_UNPACKED_BYTES;

  /** Call this with every declared size before unpacking, so that a refusal comes before the memory is spent. */
  reserve(size: number): void {
    this.#left -= size;
    if (this.#left < 0) throw new Refusal('unpacks-too-large', { limit: MAX_UNPACKED_BYTES / MEBIBYTE });
  }

  /** Gives nothing if a part is damaged. */
  unpack(parts: readonly Packed[], compression: Compression): Uint8Array[] | undefined {
    try {
      if (compression === 'zstd') return this.#zstd.decode(parts);
      return parts.map(({ bytes, size }) => {
        if (compression === 'none') return bytes;
        const options = { maxOutputLength: Math.max(1, size), chunkSize: size + zlib.Z_MIN_CHUNK };
        return INFLATERS[compression](bytes, options);
      });
    } catch (thrown) {
      if (thrown instanceof Refusal) throw thrown;
      const overflows = thrown instanceof Object && 'code' in thrown && thrown.code === 'ERR_BUFFER_TOO_LARGE';
      if (overflows) throw new Refusal('unpacks-past-its-size', { limit: MAX_UNPACKED_BYTES / MEBIBYTE });
      return undefined;
    }
  }
}
