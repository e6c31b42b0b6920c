import type { Position } from '../../../engine/run/geometry.ts';

/** The four high bits of a tile id say how it is flipped. */
export const ID_MASK = 0x0fffffff;

/** Custom properties by lower-case name, as text. */
export type Properties = ReadonlyMap<string, string>;

export interface CellBox extends Position {
  width: number;
  height: number;
}

export interface Layer {
  name: string;
  /** Where a meaning may be written: its name and class, then those of the groups around it, innermost first. */
  labels: string[];
  visible: boolean;
  /** What it says about being solid or, if it says nothing, what the group around it says. */
  properties: Properties;
  line: number | undefined;
}

/** A rectangle of tile ids without their flip bits, in which 0 is no tile. A finite map's layer is one chunk. */
export interface Chunk extends CellBox {
  ids: Uint32Array;
}

export interface TileLayer extends Layer {
  chunks: Chunk[];
}

export interface TiledObject {
  name: string;
  type: string;
  properties: Properties;
  layer: Layer;
  shape: 'area' | 'line' | 'text';
  /** Its corners or points, measured in cells from Tiled's origin. */
  outline: Position[];
  line: number | undefined;
}

/** What an embedded tileset says of one tile. */
export interface TilesetTile {
  type: string;
  properties: Properties;
}

/** A Tiled map, whether it came as TMX or as JSON. */
export interface TiledMap {
  format: 'tmx' | 'tmj';
  orientation: string;
  /** In Tiled's cells. An infinite map's is the box around its tiles. */
  bounds: CellBox;
  properties: Properties;
  tiles: ReadonlyMap<number, TilesetTile>;
  layers: TileLayer[];
  objects: TiledObject[];
}

/** Visits every cell of a layer that has a tile, at Tiled's coordinates. */
export function forEachTile(layer: TileLayer, visit: (id: number, x: number, y: number) => void): void {
  for (const { x, y, width, ids } of layer.chunks) {
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at];
      if (id) visit(id, x + (at % width), y + Math.floor(at / width));
    }
  }
}

export function countTiles(layer: TileLayer): number {
  let count = 0;
  forEachTile(layer, () => count++);
  return count;
}
