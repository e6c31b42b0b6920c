import type { Position } from '../../game/adventure/geometry.ts';
import { MAX_TILED_PARTS } from '../limits.ts';
import { Refusal } from '../problems.ts';
import { ID_MASK } from './chunks.ts';
import type { Fields } from './fields.ts';
import type { Layer, TiledObject } from './model.ts';
import type { Tilesets } from './tilesets.ts';

const ELLIPSE_CORNERS = 16;

/** Reads a map's objects, and turns their pixels into cells. */
export class ObjectReader {
  readonly #tilesets: Tilesets;
  readonly #isIsometric: boolean;
  readonly #tile: Position;
  #points = 0;

  constructor(map: Fields, tilesets: Tilesets) {
    this.#tilesets = tilesets;
    this.#isIsometric = map.text('orientation') === 'isometric';
    const height = Math.max(1, map.number('tileheight'));
    // An isometric map measures objects along both of its axes in tile heights.
    this.#tile = { x: this.#isIsometric ? height : Math.max(1, map.number('tilewidth')), y: height };
  }

  read(fields: Fields, layer: Layer, offset: Position): TiledObject {
    const id = fields.number('gid') & ID_MASK;
    const tile = this.#tilesets.tiles.get(id);
    const template =
      fields
        .text('template')
        .slice(-200)
        .split(/[\\/]/)
        .at(-1)
        ?.replace(/\.\w+$/, '') ?? '';
    const angle = (fields.number('rotation') * Math.PI) / 180;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const shift = this.#isIsometric ? { x: 0, y: 0 } : offset;
    const origin = { x: fields.number('x') + shift.x, y: fields.number('y') + shift.y };
    const properties = fields.properties();
    return {
      name: fields.text('name').trim(),
      type: (fields.type() || tile?.type || template).trim(),
      properties: properties.size === 0 && tile ? tile.properties : properties,
      layer,
      shape: fields.has('text') ? 'text' : fields.has('polyline') ? 'line' : 'area',
      outline: this.#pointsOf(fields, id).map(({ x, y }) => ({
        x: (origin.x + x * cos - y * sin) / this.#tile.x,
        y: (origin.y + x * sin + y * cos) / this.#tile.y,
      })),
      line: fields.line(),
    };
  }

  /** In pixels from the object's position, before it is rotated. */
  #pointsOf(fields: Fields, id: number): Position[] {
    const listed = this.#listedPoints(fields, fields.has('polygon') ? 'polygon' : 'polyline');
    if (listed.length > 0) return listed;

    const isOneCell = id !== 0 && (this.#isIsometric || fields.number('width') === 0);
    const width = isOneCell ? this.#tile.x : fields.number('width');
    const height = isOneCell ? this.#tile.y : fields.number('height');
    if (fields.flag('ellipse')) {
      return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
        const angle = (corner / ELLIPSE_CORNERS) * 2 * Math.PI;
        return { x: (width * (1 + Math.cos(angle))) / 2, y: (height * (1 + Math.sin(angle))) / 2 };
      });
    }
    const anchor = id === 0 ? { x: 0, y: 0 } : this.#tilesets.anchorOf(id, this.#isIsometric);
    const [left, top] = [-anchor.x * width, -anchor.y * height];
    const [right, bottom] = [left + width, top + height];
    return [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ];
  }

  #listedPoints(fields: Fields, name: string): Position[] {
    const pairs = fields
      .text(name)
      .split(/\s+/, MAX_TILED_PARTS + 1)
      .filter((pair) => pair.includes(','));
    const points = [
      ...fields.list(name).map((point) => ({ x: point.number('x'), y: point.number('y') })),
      ...pairs.map((pair) => pair.split(',', 2).map(Number)).map(([x, y]) => ({ x: x || 0, y: y || 0 })),
    ];
    this.#points += points.length;
    if (this.#points > MAX_TILED_PARTS) throw new Refusal('too-many-parts', { limit: MAX_TILED_PARTS });
    return points;
  }
}
