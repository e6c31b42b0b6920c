import { MAX_CELLS, MAX_MAP_SIDE } from '../../limits.ts';
import { clip, Refusal } from '../../problems.ts';
import type { Compression, Unpacker } from '../file/unpacker.ts';
import type { Fields } from './fields.ts';
import type { Box, Chunk, Layer } from './model.ts';

export const BYTES_PER_TILE = 4;
/** The four high bits of a tile id say how it is flipped. */
export const ID_MASK = 0x0fffffff;

const COMPRESSIONS = new Map<string, Compression>([
  ['', 'none'],
  ['zlib', 'zlib'],
  ['gzip', 'gzip'],
  ['zstd', 'zstd'],
]);

/** A chunk whose tiles are still as the file has them. */
export interface EncodedChunk extends Box {
  data: unknown;
}

export function listChunks(fields: Fields, map: Fields): EncodedChunk[] {
  if (map.flag('infinite') && fields.text('data').trim() === '' && !Array.isArray(fields.raw('data'))) {
    return fields.list('chunks').map((chunk) => encodedChunk(chunk, chunk));
  }
  return [encodedChunk(fields, map)];
}

function encodedChunk(fields: Fields, sizeFrom: Fields): EncodedChunk {
  const [x, y] = [Math.trunc(fields.number('x')), Math.trunc(fields.number('y'))];
  const side = (name: string): number => Math.max(0, Math.trunc(fields.number(name, sizeFrom.number(name))));
  const [width, height] = [side('width'), side('height')];
  refuseLargeBox({ x, y, width, height }, fields.line());
  return { x, y, width, height, data: fields.raw('data') };
}

export function refuseLargeBox({ width, height }: Box, line?: number): void {
  if (width <= MAX_MAP_SIDE && height <= MAX_MAP_SIDE) return;
  throw new Refusal('size-too-large', { rows: String(height), columns: String(width), side: MAX_MAP_SIDE }, { line });
}

export function decodeChunks(
  chunks: readonly EncodedChunk[],
  fields: Fields,
  layer: Layer,
  unpacker: Unpacker,
): Chunk[] {
  const refuse = (code: string, values: Record<string, string | number> = {}): never => {
    throw new Refusal(code, { layer: clip(layer.name), ...values }, { line: layer.line });
  };
  const encoding = fields.text('encoding');
  const compression = COMPRESSIONS.get(fields.text('compression'));
  if (!compression || !['', 'csv', 'base64'].includes(encoding)) {
    return refuse('layer-encoding', { encoding: clip(`${encoding} ${fields.text('compression')}`) });
  }

  const isBinary = encoding === 'base64' && chunks.every(({ data }) => typeof data === 'string');
  for (const { data, width, height } of chunks) {
    // Counted first, as a list of millions takes far more memory than its text.
    const found = typeof data === 'string' && !isBinary ? countCommas(data) + 1 : 0;
    if (found > MAX_CELLS + 1) refuse('layer-size', { found, expected: width * height });
  }
  const lists = isBinary ? fromBase64(chunks, compression, unpacker) : chunks.map(fromList);
  return chunks.map(({ x, y, width, height }, index) => {
    const ids = lists?.[index] ?? refuse('layer-damaged');
    if (ids.length !== width * height) refuse('layer-size', { found: ids.length, expected: width * height });
    for (let at = 0; at < ids.length; at++) ids[at] = (ids[at] ?? 0) & ID_MASK;
    return { x, y, width, height, ids };
  });
}

function countCommas(text: string): number {
  let count = 0;
  for (let at = text.indexOf(','); at >= 0; at = text.indexOf(',', at + 1)) count++;
  return count;
}

function fromBase64(
  chunks: readonly EncodedChunk[],
  compression: Compression,
  unpacker: Unpacker,
): Uint32Array[] | undefined {
  const parts = chunks.map(({ data, width, height }) => ({
    bytes: Buffer.from(String(data), 'base64'),
    size: width * height * BYTES_PER_TILE,
  }));
  return unpacker.unpack(parts, compression)?.map((bytes) => {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const ids = new Uint32Array(Math.floor(bytes.length / BYTES_PER_TILE));
    for (let at = 0; at < ids.length; at++) ids[at] = view.getUint32(at * BYTES_PER_TILE, true);
    return ids;
  });
}

function fromList({ data }: EncodedChunk): Uint32Array | undefined {
  const ids = typeof data === 'string' ? fromCsv(data) : data;
  return Array.isArray(ids) && ids.every(Number.isInteger) ? new Uint32Array(ids) : undefined;
}

/** With brackets around them the ids are a JSON array, which parses many times faster than they could be split. */
function fromCsv(text: string): unknown {
  if (/[^\d\s,-]/.test(text)) return undefined;
  try {
    return JSON.parse(`[${text.trimEnd().replace(/,$/, '')}]`);
  } catch {
    return undefined;
  }
}
