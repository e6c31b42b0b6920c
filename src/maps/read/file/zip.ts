import { isUtf8 } from 'node:buffer';
import { MAX_SHEET_BYTES, MEBIBYTE } from '../../limits.ts';
import { FileRefusal } from '../../problems.ts';
import { Unpacker } from './unpacker.ts';

const END_OF_DIRECTORY = Buffer.from('504b0506', 'hex');
const STORED = 0;
const ZIP64_FIELD = 1;
const SEE_ZIP64_FIELD = 0xffffffff;

const ENCRYPTED = 1;
/** The upper half of code page 437, in which Windows writes names. `TextDecoder` does not have it. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

interface Entry {
  path: string;
  isEncrypted: boolean;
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
  /** In the archive's order. A folder's path ends with a slash. */
  readonly listing: readonly { path: string; size: number }[];
  readonly #bytes: Buffer;
  readonly #entries: Map<string, Entry>;
  readonly #unpacker = new Unpacker();

  constructor(bytes: Uint8Array) {
    this.#bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const entries = orDamaged(() => readDirectory(this.#bytes));
    this.listing = entries;
    this.#entries = new Map(entries.map((entry) => [entry.path.toLowerCase(), entry]));
    for (const { size } of this.#entries.values()) this.#unpacker.reserve(size);
  }

  has(path: string): boolean {
    return this.#entries.has(path.toLowerCase());
  }

  read(path: string): Uint8Array | undefined {
    const entry = this.#entries.get(path.toLowerCase());
    if (!entry) return undefined;
    const { method, size, packedSize, offset, isEncrypted } = entry;
    if (isEncrypted) throw new FileRefusal('zip-password');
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

function readDirectory(bytes: Buffer): Entry[] {
  const end = bytes.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new RangeError('No central directory');
  let at = bytes.readUInt32LE(end + 16);
  if (at === SEE_ZIP64_FIELD) at = readUInt64(bytes, readUInt64(bytes, end - 12) + 48);

  const entries: Entry[] = [];
  while (bytes.readUInt32LE(at) === 0x02014b50) {
    const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
    const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
    const wide = zip64Values(bytes.subarray(nameEnd, extraEnd));
    const [size = 0, packedSize = 0, offset = 0] = [24, 20, 42]
      .map((field) => bytes.readUInt32LE(at + field))
      .map((value) => (value === SEE_ZIP64_FIELD ? (wide.shift() ?? value) : value));
    const path = pathFrom(bytes.subarray(at + 46, nameEnd));
    const isEncrypted = (bytes.readUInt16LE(at + 8) & ENCRYPTED) !== 0;
    entries.push({ path, isEncrypted, method: bytes.readUInt16LE(at + 10), size, packedSize, offset });
    at = extraEnd + bytes.readUInt16LE(at + 32);
  }
  return entries;
}

/** macOS writes UTF-8 without setting the flag that says so, and with accents apart from their letters. */
function pathFrom(name: Buffer): string {
  const text = isUtf8(name)
    ? name.toString()
    : name.toString('latin1').replace(/[\x80-\xff]/g, (byte) => CP437.charAt(byte.charCodeAt(0) - 0x80));
  return text.replaceAll('\\', '/').normalize();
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
