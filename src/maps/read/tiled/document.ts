import type { Position } from '../../../engine/run/geometry.ts';
import { MAX_TILED_CHUNKS, MAX_TILED_LAYERS, MAX_TILED_OBJECTS } from '../../limits.ts';
import { Refusal } from '../../problems.ts';
import { Unpacker } from '../file/unpacker.ts';
import { BYTES_PER_TILE, decodeChunks, listChunks, refuseLargeBox } from './chunks.ts';
import { Fields } from './fields.ts';
import { type Box, forEachTile, type Layer, type TiledMap, type TileLayer } from './model.ts';
import { SOLIDITY_PROPERTIES } from './names.ts';
import { ObjectReader } from './objects.ts';
import { Tilesets } from './tilesets.ts';

interface Entry {
  fields: Fields;
  layer: Layer;
  /** In pixels, with that of the groups around it. */
  offset: Position;
}

/** Reads a document in the shape of Tiled's JSON. */
export function readTiledDocument(document: unknown, format: TiledMap['format']): TiledMap {
  const map = new Fields(document);
  if (map.text('type') === 'tileset') throw new Refusal('tileset-file');
  if (!Array.isArray(map.raw('layers')) || !map.has('width')) {
    throw format === 'tmj' ? new Refusal('json-not-tiled') : new Refusal('xml-not-tiled', { root: 'map' });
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
  if (bounds.width < 1 || bounds.height < 1) throw new Refusal('tiled-no-cells', {}, { line: map.line() });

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
  if (parts.length > limit) throw new Refusal('too-many-parts', { limit });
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

function boxAroundTiles(layers: readonly TileLayer[]): Box | undefined {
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
