import type { Position } from '../../../engine/run/geometry.ts';
import type { Fields } from './fields.ts';
import type { Tile } from './model.ts';

/** What a map's embedded tilesets say. A tileset in another file is never opened. */
export class Tilesets {
  readonly tiles = new Map<number, Tile>();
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
