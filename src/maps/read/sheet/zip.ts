import { MAX_SHEET_BYTES, MEBIBYTE } from '../../limits.ts';
import { FileRefusal } from '../../problems.ts';
import { Unpacker } from '../file/unpacker.ts';

const END_OF_DIRECTORY = Buffer.from('504b0506', 'hex');
const STORED = 0;
const ZIP64_FIELD = 1;
const SEE_ZIP64_FIELD = 0xffffffff;

interface Entry {
  method: number;
  size: number;
  packedSize: number;
  offset: number;
}

/**
 * Reads single files out of a zip archive. It is written here because fflate goes on inflating for minutes past an
 * entry's declared size, where zlib can be told to stop, and yauzl cannot be called synchronously.
 */
export class ZipArchive {
  readonly #bytes: Buffer;
  readonly #entries: Map<string, Entry>;
  readonly #unpacker = new Unpacker();

  constructor(bytes: Uint8Array) {
    this.#bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#entries = orDamaged(() => readDirectory(this.#bytes));
    for (const { size } of this.#entries.values()) this.#unpacker.reserve(size);
  }

  read(path: string): Uint8Array | undefined {
    const entry = this.#entries.get(path.toLowerCase());
    if (!entry) return undefined;
    const { method, size, packedSize, offset } = entry;
    if (size > MAX_SHEET_BYTES) throw new FileRefusal('unpacks-too-large', { limit: MAX_SHEET_BYTES / MEBIBYTE });
    const start = orDamaged(
      () => offset + 30 + this.#bytes.readUInt16LE(offset + 26) + this.#bytes.readUInt16LE(offset + 28),
    );
    const packed = { bytes: this.#bytes.subarray(start, start + packedSize), size };
    const [content] = this.#unpacker.unpack([packed], method === STORED ? 'none' : 'deflate') ?? [];
    if (content?.length !== size) throw new FileRefusal('workbook-damaged');
    return content;
  }
}

/** A buffer throws on a read past its end, which is where the offsets of a damaged archive lead. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw new FileRefusal('workbook-damaged');
  }
}

function readDirectory(bytes: Buffer): Map<string, Entry> {
  const end = bytes.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new RangeError('No central directory');
  let at = bytes.readUInt32LE(end + 16);
  if (at === SEE_ZIP64_FIELD) at = readUInt64(bytes, readUInt64(bytes, end - 12) + 48);

  const entries = new Map<string, Entry>();
  while (bytes.readUInt32LE(at) === 0x02014b50) {
    const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
    const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
    const wide = zip64Values(bytes.subarray(nameEnd, extraEnd));
    const [size = 0, packedSize = 0, offset = 0] = [24, 20, 42]
      .map((field) => bytes.readUInt32LE(at + field))
      .map((value) => (value === SEE_ZIP64_FIELD ? (wide.shift() ?? value) : value));
    const path = bytes
      .toString('utf8', at + 46, nameEnd)
      .replaceAll('\\', '/')
      .toLowerCase();
    entries.set(path, { method: bytes.readUInt16LE(at + 10), size, packedSize, offset });
    at = extraEnd + bytes.readUInt16LE(at + 32);
  }
  return entries;
}

function zip64Values(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== ZIP64_FIELD) continue;
    const length = Math.min(3, extra.readUInt16LE(at + 2) >> 3);
    return Array.from({ length }, (_, index) => readUInt64(extra, at + 4 + index * 8));
  }
  return [];
}

function readUInt64(bytes: Buffer, at: number): number {
  return Number(bytes.readBigUInt64LE(at));
}
