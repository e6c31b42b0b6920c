import type { EffectTable } from '../effects/effect.ts';
import { createBestiary } from '../entities/bestiary.ts';
import type { Character } from '../entities/character.ts';
import type { GameEntityFactory } from '../entities/factory.ts';
import type { Monster } from '../entities/monster.ts';
import { Rulebook } from '../rulebook.ts';
import type { Rules } from '../rules.ts';
import { type Blueprint, MOVER_WORDS, type NamedPlace, type TaskKind, type Thing } from './blueprint.ts';
import { type Direction, type Position, type Rectangle, rectangleNamed } from './geometry.ts';

function placesOf({ places = {} }: Blueprint): { place: NamedPlace; area: Rectangle }[] {
  const size = ({ left, top, right, bottom }: Rectangle): number => (right - left + 1) * (bottom - top + 1);
  const all = Object.entries(places).flatMap(([range, place]) => {
    const area = rectangleNamed(range);
    return area ? [{ place: { ...place, range }, area }] : [];
  });
  return all.sort((a, b) => size(a.area) - size(b.area));
}

/** A map joined with the rules: all that never changes during a run. Cells are numbered in reading order. */
export class World {
  readonly blueprint: Blueprint;
  readonly rules: Rules;
  readonly rulebook: Rulebook;
  readonly columns: number;
  readonly rows: number;
  readonly start: number;
  /** The cells to clear before the castle opens. */
  readonly tasks: readonly number[];
  readonly hasMovers: boolean;
  readonly hasMonsters: boolean;
  /** Whether monsters draw their moves, may bluff and grow furious. On a first-level map they keep to a pattern. */
  readonly hasBluffs: boolean;
  readonly bestiary: GameEntityFactory<Character>;
  readonly #monsters: Map<string, Monster>;
  readonly #words: string[];
  readonly #cellsByWord = new Map<string, number[]>();
  readonly #things = new Map<number, Thing>();
  /** Smallest first. */
  readonly #places: { place: NamedPlace; area: Rectangle }[];
  readonly #ordinals = new Map<number, number>();

  constructor(blueprint: Blueprint, rules: Rules, effects?: EffectTable) {
    this.blueprint = blueprint;
    this.rules = rules;
    this.rulebook = new Rulebook(rules, effects);
    this.rows = blueprint.cells.length;
    this.columns = blueprint.cells[0]?.length ?? 0;
    this.#monsters = new Map(Object.entries({ ...rules.monsters, ...blueprint.monsters }));
    this.bestiary = createBestiary(this.#monsters);
    this.#words = blueprint.cells.flat();
    this.#readOwnWords();
    this.#places = placesOf(blueprint);
    for (const [cell, word] of this.#words.entries()) {
      if (word === 'o' || word === 'wall') continue;
      if (!this.#cellsByWord.has(word)) this.#cellsByWord.set(word, []);
      if (word === 'portal' || word === 'riddle') this.#ordinals.set(cell, this.cellsOf(word).length);
      this.#cellsByWord.get(word)?.push(cell);
    }
    this.hasMovers = MOVER_WORDS.some((word) => this.cellsOf(word).length > 0);
    this.hasMonsters = [...this.#monsters.keys()].some((word) => this.#cellsByWord.has(word));
    this.hasBluffs = blueprint.level > 1;
    this.start = this.cellsOf('start')[0] ?? this.#words.indexOf('o');
    if (this.start < 0) throw new RangeError('The map has no cell to start on');
    this.tasks = [...this.#cellsByWord.values()].flat().filter((cell) => this.taskAt(cell));
  }

  /** Puts in place of each of the map's own words the kind of location that it is, and keeps the rest as a thing. */
  #readOwnWords(): void {
    const { things, scenes } = this.blueprint;
    if (!things && !scenes) return;
    const own = new Map([
      ...Object.entries(things ?? {}).map(
        ([word, { is, ...rest }]) => [word, { is, thing: { ...rest, word } }] as const,
      ),
      ...Object.entries(scenes ?? {}).map(([word, rest]) => [word, { is: 'scene', thing: { ...rest, word } }] as const),
    ] as [string, { is: string; thing: Thing }][]);
    for (const [cell, word] of this.#words.entries()) {
      const found = own.get(word);
      if (!found) continue;
      this.#words[cell] = found.is;
      this.#things.set(cell, found.thing);
    }
  }

  /** The kind of location in a cell: a place word, `scene`, or a monster's word. */
  wordAt(cell: number): string {
    return this.#words[cell] ?? 'wall';
  }

  /** What a cell has besides its kind, if the map wrote a word of its own there. */
  thingAt(cell: number): Thing | undefined {
    return this.#things.get(cell);
  }

  /** The smallest named place that holds a cell. */
  placeAt(cell: number): NamedPlace | undefined {
    const { x, y } = this.positionOf(cell);
    return this.#places.find(({ area }) => x >= area.left && x <= area.right && y >= area.top && y <= area.bottom)
      ?.place;
  }

  /** Where a word stands, in reading order. Plain cells and walls are too many to be worth listing. */
  cellsOf(word: string): readonly number[] {
    return this.#cellsByWord.get(word) ?? [];
  }

  /** The monster that a word names, if it names one. */
  monster(word: string): Monster | undefined {
    return this.#monsters.get(word);
  }

  /** The kind of task in a cell, if the map's goal asks for it. */
  taskAt(cell: number): TaskKind | undefined {
    const word = this.wordAt(cell);
    const kind = this.#monsters.has(word) ? 'monster' : word;
    return this.blueprint.goal.find((wanted) => wanted === kind);
  }

  /** Which portal or which riddle a cell is, counting from 0 in reading order. */
  ordinalOf(cell: number): number {
    return this.#ordinals.get(cell) ?? 0;
  }

  /** Portals pair up in reading order. */
  partnerOf(portal: number): number {
    return this.cellsOf('portal')[this.ordinalOf(portal) ^ 1] ?? portal;
  }

  /** A cell's column and row. */
  positionOf(cell: number): Position {
    return { x: cell % this.columns, y: Math.floor(cell / this.columns) };
  }

  /** Beyond the edge lies the other side if the map wraps, and nothing if it does not. */
  cellAt({ x, y }: Position): number | undefined {
    const { columns, rows } = this;
    if (x >= 0 && x < columns && y >= 0 && y < rows) return y * columns + x;
    if (!this.blueprint.wrap) return undefined;
    return (((y % rows) + rows) % rows) * columns + (((x % columns) + columns) % columns);
  }

  /** The cell one step away. It is plain arithmetic, as every beat asks for about a thousand. */
  neighbour(cell: number, direction: Direction): number | undefined {
    const { columns } = this;
    const { wrap } = this.blueprint;
    const size = this.#words.length;
    switch (direction) {
      case 'north':
        return cell >= columns ? cell - columns : wrap ? cell - columns + size : undefined;
      case 'south':
        return cell + columns < size ? cell + columns : wrap ? cell + columns - size : undefined;
      case 'east':
        return (cell + 1) % columns > 0 ? cell + 1 : wrap ? cell + 1 - columns : undefined;
      case 'west':
        return cell % columns > 0 ? cell - 1 : wrap ? cell - 1 + columns : undefined;
    }
  }

  /** How far `to` lies east and south of `from`, the short way round on a map that wraps. */
  offset(from: number, to: number): Position {
    const [a, b] = [this.positionOf(from), this.positionOf(to)];
    const shortest = (delta: number, size: number): number =>
      this.blueprint.wrap && Math.abs(delta) * 2 > size ? delta - Math.sign(delta) * size : delta;
    return { x: shortest(b.x - a.x, this.columns), y: shortest(b.y - a.y, this.rows) };
  }

  /** Steps between two cells, were nothing in the way. */
  distance(from: number, to: number): number {
    const { x, y } = this.offset(from, to);
    return Math.abs(x) + Math.abs(y);
  }

  /** The first of the cells that lie closest to `from`. */
  nearest(from: number, cells: readonly number[]): number | undefined {
    let best: number | undefined;
    let shortest = Number.POSITIVE_INFINITY;
    for (const cell of cells) {
      const distance = this.distance(from, cell);
      if (distance < shortest) [best, shortest] = [cell, distance];
    }
    return best;
  }
}
