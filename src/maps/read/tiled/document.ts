import type { Position } from '../../../engine/run/geometry.ts';
import { MAX_CELLS, MAX_MAP_SIDE, MAX_TILED_CHUNKS, MAX_TILED_LAYERS, MAX_TILED_OBJECTS } from '../../limits.ts';
import { excerpt, FileRefusal } from '../../problems.ts';
import { type Compression, Unpacker } from '../file/unpacker.ts';
import { Fields } from './fields.ts';
import { type CellBox, type Chunk, forEachTile, ID_MASK, type Layer, type TiledMap, type TileLayer } from './model.ts';
import { SOLIDITY_PROPERTIES } from './names.ts';
import { ObjectReader, Tilesets } from './objects.ts';

interface Entry {
  fields: Fields;
  layer: Layer;
  /** In pixels, with that of the groups around it. */
  offset: Position;
}

/** Reads a document in the shape of Tiled's JSON. */
export function readTiledDocument(document: unknown, format: TiledMap['format']): TiledMap {
  const map = new Fields(document);
  if (map.text('type') === 'tileset') throw new FileRefusal('tileset-file');
  if (!Array.isArray(map.raw('layers')) || !map.has('width')) {
    throw format === 'tmj' ? new FileRefusal('json-not-tiled') : new FileRefusal('xml-not-tiled', { root: 'map' });
  }
  const declared = { x: 0, y: 0, width: Math.trunc(map.number('width')), height: Math.trunc(map.number('height')) };
  if (!map.flag('infinite')) refuseLargeBox(declared, map.line());

  const entries: Entry[] = [];
  collectLayers(map, undefined, entries);
  const layers = readTileLayers(
    entries.filter(({ fields }) => fields.text('type') === 'tilelayer'),
    map,
  );
  const bounds = (map.flag('infinite') ? boxAroundTiles(layers) : undefined) ?? declared;
  refuseLargeBox(bounds);
  if (bounds.width < 1 || bounds.height < 1) throw new FileRefusal('tiled-no-cells', {}, { line: map.line() });

  const tilesets = new Tilesets(atMost(MAX_TILED_LAYERS, map.list('tilesets')));
  const reader = new ObjectReader(map, tilesets);
  const placed = entries.flatMap((entry) => entry.fields.list('objects').map((object) => ({ object, entry })));
  const objects = atMost(MAX_TILED_OBJECTS, placed).map(({ object, entry }) =>
    reader.read(object, entry.layer, entry.offset),
  );
  const orientation = map.text('orientation') || 'orthogonal';
  return { format, orientation, bounds, properties: map.properties(), tiles: tilesets.tiles, layers, objects };
}

function atMost<T>(limit: number, parts: T[]): T[] {
  if (parts.length > limit) throw new FileRefusal('too-many-parts', { limit });
  return parts;
}

/** Flattens the groups, in the document's order, which is from the bottom layer up. */
function collectLayers(parent: Fields, group: Entry | undefined, entries: Entry[]): void {
  for (const fields of parent.list('layers')) {
    const name = fields.text('name');
    const own = [...fields.properties()].filter(([key]) => SOLIDITY_PROPERTIES.has(key));
    const layer: Layer = {
      name,
      labels: [name, fields.text('class'), ...(group?.layer.labels ?? [])].filter((label) => label !== ''),
      visible: fields.flag('visible', true),
      properties: own.length === 0 && group ? group.layer.properties : new Map(own),
      line: fields.line(),
    };
    const offset = {
      x: fields.number('offsetx') + (group?.offset.x ?? 0),
      y: fields.number('offsety') + (group?.offset.y ?? 0),
    };
    const entry = { fields, layer, offset };
    entries.push(entry);
    atMost(MAX_TILED_LAYERS, entries);
    collectLayers(fields, entry, entries);
  }
}

function readTileLayers(entries: readonly Entry[], map: Fields): TileLayer[] {
  const encoded = entries.map((entry) => ({ ...entry, chunks: listChunks(entry.fields, map) }));
  const unpacker = new Unpacker();
  for (const { width, height } of atMost(
    MAX_TILED_CHUNKS,
    encoded.flatMap(({ chunks }) => chunks),
  )) {
    unpacker.reserve(width * height * BYTES_PER_TILE);
  }
  return encoded.map(({ fields, layer, chunks }) => ({
    ...layer,
    chunks: decodeChunks(chunks, fields, layer, unpacker),
  }));
}

function boxAroundTiles(layers: readonly TileLayer[]): CellBox | undefined {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const layer of layers) {
    forEachTile(layer, (_, x, y) => {
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x);
      box.bottom = Math.max(box.bottom, y);
    });
  }
  if (box.left > box.right) return undefined;
  return { x: box.left, y: box.top, width: box.right - box.left + 1, height: box.bottom - box.top + 1 };
}

const BYTES_PER_TILE = 4;
const COMPRESSIONS = new Map<string, Compression>([
  ['', 'none'],
  ['zlib', 'zlib'],
  ['gzip', 'gzip'],
  ['zstd', 'zstd'],
]);

/** A chunk whose tiles are still as the file has them. */
interface EncodedChunk extends CellBox {
  data: unknown;
}

function listChunks(fields: Fields, map: Fields): EncodedChunk[] {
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

function refuseLargeBox({ width, height }: CellBox, line?: number): void {
  if (width <= MAX_MAP_SIDE && height <= MAX_MAP_SIDE) return;
  throw new FileRefusal(
    'size-too-large',
    { rows: String(height), columns: String(width), side: MAX_MAP_SIDE },
    { line },
  );
}

function decodeChunks(chunks: readonly EncodedChunk[], fields: Fields, layer: Layer, unpacker: Unpacker): Chunk[] {
  const refuse = (code: string, values: Record<string, string | number> = {}): never => {
    throw new FileRefusal(code, { layer: excerpt(layer.name), ...values }, { line: layer.line });
  };
  const encoding = fields.text('encoding');
  const compression = COMPRESSIONS.get(fields.text('compression'));
  if (!compression || !['', 'csv', 'base64'].includes(encoding)) {
    return refuse('layer-encoding', { encoding: excerpt(`${encoding} ${fields.text('compression')}`) });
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
