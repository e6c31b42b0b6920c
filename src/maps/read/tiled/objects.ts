import type { Position } from '../../../engine/run/geometry.ts';
import { MAX_TILED_PARTS } from '../../limits.ts';
import { FileRefusal } from '../../problems.ts';
import type { Fields } from './fields.ts';
import { ID_MASK, type Layer, type TiledObject, type TilesetTile } from './model.ts';

const EDGES_PER_CORNER = 4;

/** Reads a map's objects, and turns their pixels into cells. */
export class ObjectReader {
  readonly #tilesets: Tilesets;
  readonly #isIsometric: boolean;
  readonly #tile: Position;
  /** How far an oblique map leans on the screen, for each pixel down and for each pixel across. */
  readonly #shear: Position;
  #points = 0;

  constructor(map: Fields, tilesets: Tilesets) {
    this.#tilesets = tilesets;
    this.#isIsometric = map.text('orientation') === 'isometric';
    const height = Math.max(1, map.number('tileheight'));
    // An isometric map measures objects along both of its axes in tile heights.
    this.#tile = { x: this.#isIsometric ? height : Math.max(1, map.number('tilewidth')), y: height };
    const isOblique = map.text('orientation') === 'oblique';
    this.#shear = isOblique
      ? { x: map.number('skewx') / height, y: map.number('skewy') / this.#tile.x }
      : { x: 0, y: 0 };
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
    const origin = { x: fields.number('x'), y: fields.number('y') };
    const shift = this.#isIsometric ? { x: 0, y: 0 } : offset;
    const place = (point: Position): Position => {
      // Tiled turns an object and shifts its layer on the screen, after the map has been slanted.
      const { x, y } = this.#slant(point);
      const moved = this.#unslant({ x: shift.x + x * cos - y * sin, y: shift.y + x * sin + y * cos });
      return { x: (origin.x + moved.x) / this.#tile.x, y: (origin.y + moved.y) / this.#tile.y };
    };
    const properties = fields.properties();
    return {
      name: fields.text('name').trim(),
      type: (fields.type() || tile?.type || template).trim(),
      properties: properties.size === 0 && tile ? tile.properties : properties,
      layer,
      shape: fields.has('text') ? 'text' : fields.has('polyline') ? 'line' : 'area',
      outline: this.#pointsOf(fields, id).map(place),
      line: fields.line(),
    };
  }

  #slant({ x, y }: Position): Position {
    return { x: x + y * this.#shear.x, y: y + x * this.#shear.y };
  }

  #unslant({ x, y }: Position): Position {
    const scale = 1 - this.#shear.x * this.#shear.y || 1;
    return { x: (x - y * this.#shear.x) / scale, y: (y - x * this.#shear.y) / scale };
  }

  /** In pixels from the object's position, before it is rotated. */
  #pointsOf(fields: Fields, id: number): Position[] {
    const listed = this.#listedPoints(fields, fields.has('polygon') ? 'polygon' : 'polyline');
    if (listed.length > 0) return listed;

    const isOneCell = id !== 0 && (this.#isIsometric || fields.number('width') === 0);
    const width = isOneCell ? this.#tile.x : fields.number('width');
    const height = isOneCell ? this.#tile.y : fields.number('height');
    if (fields.flag('ellipse')) return rounded(width, height, { x: width / 2, y: height / 2 });
    const radius = Math.min(width, height) / 2;
    if (fields.flag('capsule')) return rounded(width, height, { x: radius, y: radius });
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
    if (this.#points > MAX_TILED_PARTS) throw new FileRefusal('too-many-parts', { limit: MAX_TILED_PARTS });
    return points;
  }
}

/** A rectangle with rounded corners. With the largest radii it is an ellipse. */
function rounded(width: number, height: number, radius: Position): Position[] {
  const centres = [
    { x: width - radius.x, y: height - radius.y },
    { x: radius.x, y: height - radius.y },
    radius,
    { x: width - radius.x, y: radius.y },
  ];
  return centres.flatMap(({ x, y }, quarter) =>
    Array.from({ length: EDGES_PER_CORNER + 1 }, (_, step) => {
      const angle = ((quarter + step / EDGES_PER_CORNER) * Math.PI) / 2;
      return { x: x + radius.x * Math.cos(angle), y: y + radius.y * Math.sin(angle) };
    }),
  );
}

/** What a map's embedded tilesets say. A tileset in another file is never opened. */
export class Tilesets {
  readonly tiles = new Map<number, TilesetTile>();
  readonly #alignments: { firstId: number; alignment: string }[] = [];

  constructor(tilesets: readonly Fields[]) {
    for (const tileset of tilesets) {
      const firstId = tileset.number('firstgid', 1);
      this.#alignments.push({ firstId, alignment: tileset.text('objectalignment') });
      for (const tile of tileset.list('tiles')) {
        this.tiles.set(firstId + tile.number('id'), { type: tile.type(), properties: tile.properties() });
      }
      for (const id of new Set([...tileset.keys('tiles'), ...tileset.keys('tileproperties')])) {
        const type = tileset.child('tiles').child(id).type();
        this.tiles.set(firstId + Number(id), { type, properties: tileset.child('tileproperties').properties(id) });
      }
    }
  }

  /** Which point of a tile object its position is, as fractions of its width and height. */
  anchorOf(id: number, isIsometric: boolean): Position {
    const alignment = this.#alignments.findLast(({ firstId }) => firstId <= id)?.alignment ?? '';
    if (isIsometric) return { x: 1, y: 1 };
    if (alignment === '' || alignment === 'unspecified') return { x: 0, y: 1 };
    const along = (start: string, end: string): number =>
      alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
    return { x: along('left', 'right'), y: along('top', 'bottom') };
  }
}
