import { runInNewContext } from 'node:vm';
import { gunzipSync, inflateRawSync, inflateSync, constants as zlib } from 'node:zlib';
import { Decompress } from 'fzstd';
import { MAX_UNPACKED_BYTES, MAX_ZSTD_MILLISECONDS, MEBIBYTE } from '../../limits.ts';
import { FileRefusal } from '../../problems.ts';

const INFLATERS = { zlib: inflateSync, gzip: gunzipSync, deflate: inflateRawSync };
export type Compression = keyof typeof INFLATERS | 'zstd' | 'none';

/** Compressed bytes, and the size that their file says they unpack to. */
interface Packed {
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
    if (this.#left < 0) throw new FileRefusal('unpacks-too-large', { limit: MAX_UNPACKED_BYTES / MEBIBYTE });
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
      if (thrown instanceof FileRefusal) throw thrown;
      const overflows = thrown instanceof Object && 'code' in thrown && thrown.code === 'ERR_BUFFER_TOO_LARGE';
      if (overflows) throw new FileRefusal('unpacks-past-its-size', { limit: MAX_UNPACKED_BYTES / MEBIBYTE });
      return undefined;
    }
  }
}

const MAGIC = 0xfd2fb528;
const MIN_WINDOW_LOG = 10;
const RUN_BLOCK = 1;

/**
 * fzstd trusts its input in two ways: it allocates whatever window a header asks for, and a dozen crafted bytes keep
 * it copying for minutes with no output to count. So it is given a header of ours, and a deadline.
 */
class ZstdDecoder {
  #millisecondsLeft = MAX_ZSTD_MILLISECONDS;

  /** Throws if a part is damaged or the time runs out. */
  decode(parts: readonly Packed[]): Uint8Array[] {
    const decodeAll = (): Uint8Array[] => {
      const started = performance.now();
      const decoded = parts.map(decodePart);
      this.#millisecondsLeft -= performance.now() - started;
      return decoded;
    };
    // A script's time-out is the only way to interrupt synchronous code.
    return runInNewContext('decodeAll()', { decodeAll }, { timeout: Math.max(1, Math.ceil(this.#millisecondsLeft)) });
  }
}

function decodePart({ bytes, size }: Packed): Uint8Array {
  const output = new Uint8Array(size);
  let length = 0;
  const stream = new Decompress((block) => {
    if (length + block.length > size)
      throw new FileRefusal('unpacks-past-its-size', { limit: MAX_UNPACKED_BYTES / MEBIBYTE });
    output.set(block, length);
    length += block.length;
  });
  stream.push(Buffer.concat([headerFor(size), blocksOf(Buffer.from(bytes))]), true);
  return output.subarray(0, length);
}

/** No window need be larger than all the output. */
function headerFor(size: number): Buffer {
  const header = Buffer.alloc(6);
  header.writeUInt32LE(MAGIC);
  header.writeUInt8((Math.max(MIN_WINDOW_LOG, Math.ceil(Math.log2(size))) - MIN_WINDOW_LOG) << 3, 5);
  return header;
}

/** The blocks of the first frame, as laid out in RFC 8878. */
function blocksOf(frame: Buffer): Buffer {
  if (frame.readUInt32LE(0) !== MAGIC) throw new Error('Not a Zstandard frame');
  const flags = frame.readUInt8(4);
  const isSingleSegment = (flags >> 5) & 1;
  const dictionaryBytes = (1 << (flags & 3)) >> 1;
  const sizeBytes = flags >> 6 === 0 ? isSingleSegment : 1 << (flags >> 6);
  const start = 6 - isSingleSegment + dictionaryBytes + sizeBytes;

  let end = start;
  let isLast = false;
  while (!isLast) {
    const header = frame.readUIntLE(end, 3);
    isLast = (header & 1) === 1;
    end += 3 + (((header >> 1) & 3) === RUN_BLOCK ? 1 : header >> 3);
  }
  return frame.subarray(start, end);
}
