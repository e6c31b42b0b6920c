import { excerpt, note } from '../../problems.ts';
import { guessWord, PLAIN } from '../meaning/vocabulary.ts';
import { type Canvas, isBlocking } from './canvas.ts';
import { countTiles, forEachTile, type TiledMap, type TileLayer } from './model.ts';
import { coversWater, evidentLayerWord, evidentWord, isSolid } from './names.ts';

const MAX_TILE_QUESTIONS = 10;
const TILE_KEY = /^tile (\d+)$/i;

/** What is known of single tiles. */
interface TileWords {
  inferred: Map<number, string>;
  answered: Map<number, string>;
  /** Where a tileset marks what collides, the tiles that it leaves unmarked do not. */
  marksSolidity: boolean;
}

/** Paints the tile layers from the bottom up. Hidden layers count: collisions are usually drawn on one. */
export function paintLayers(map: TiledMap, canvas: Canvas): void {
  const tileWords = readTileWords(map, canvas);
  const drawn = map.layers.map((layer) => ({ layer, count: countTiles(layer) })).filter(({ count }) => count > 0);
  for (const { layer, count } of drawn) {
    const key = layer.name || 'unnamed layer';
    const place = { line: layer.line };
    const answer = [key, ...layer.labels].map((label) => canvas.answers.get(label)).find((word) => word !== undefined);
    if (answer) {
      paint(layer, canvas, (id) => tileWords.answered.get(id) ?? answer);
      continue;
    }

    const word = evidentLayerWord(layer, canvas.vocabulary);
    let marked = 0;
    let answered = 0;
    paint(layer, canvas, (id) => {
      const own = tileWords.answered.get(id) ?? tileWords.inferred.get(id);
      if (own === undefined) return word;
      if (tileWords.answered.has(id)) answered++;
      else marked++;
      // A tile that is only known to be passable may still be a crystal on a layer of crystals.
      return own === PLAIN && word && !isBlocking(word) && !tileWords.answered.has(id) ? word : own;
    });
    if (marked > 0) canvas.problems.push(note('tiles-read', { key: excerpt(key), count: marked }, place));

    const taken = word ?? (marked === 0 && tileWords.marksSolidity ? PLAIN : undefined);
    if (taken) {
      canvas.problems.push(note('layer-read', { key: excerpt(key), word: taken, count }, place));
      canvas.guess({ about: 'layer', key, count, suggestion: taken });
    } else if (marked === 0) {
      const fillsMap = count >= canvas.words.length;
      if (drawn.length === 1 && fillsMap && askAboutTiles(layer, canvas, tileWords)) continue;
      const guess = fillsMap ? PLAIN : guessWord(key, canvas.vocabulary);
      const suggestion = guess === undefined || guess === 'start' || guess === 'portal' ? PLAIN : guess;
      if (answered === 0) canvas.ask('unknown-layer', { about: 'layer', key, count, suggestion }, place);
    }
  }
}

function readTileWords(map: TiledMap, canvas: Canvas): TileWords {
  const words: TileWords = { inferred: new Map(), answered: new Map(), marksSolidity: false };
  for (const [id, { type, properties }] of map.tiles) {
    const solid = isSolid(properties);
    const named = canvas.answers.get(type) ?? evidentWord(type, canvas.vocabulary);
    const contradicts = solid === false ? isBlocking(named) : solid === true && named === PLAIN;
    const word = named && !contradicts ? named : solid === undefined ? undefined : solid ? 'wall' : PLAIN;
    if (word) words.inferred.set(id, word);
    words.marksSolidity ||= solid === true;
  }
  for (const key of canvas.answers.keys()) {
    const id = TILE_KEY.exec(key)?.[1];
    const word = id && canvas.answers.get(key);
    if (word) words.answered.set(Number(id), word);
  }
  return words;
}

/** A plain tile is decoration and erases nothing, unless it is ground laid over water. */
function paint(layer: TileLayer, canvas: Canvas, wordOf: (id: number) => string | undefined): void {
  const isDry = coversWater(layer);
  forEachTile(layer, (id, x, y) => {
    const index = canvas.indexAt(x, y);
    const word = wordOf(id);
    if (index < 0 || word === undefined) return;
    if (word !== PLAIN || (isDry && canvas.words[index] === 'water')) canvas.words[index] = word;
  });
}

/** When one layer is the whole map, its floor and its walls differ only by tile. Gives whether it has few enough. */
function askAboutTiles(layer: TileLayer, canvas: Canvas, { answered }: TileWords): boolean {
  const { width, height } = canvas.bounds;
  const tiles = new Map<number, { count: number; onEdge: number; first: number }>();
  forEachTile(layer, (id, tiledX, tiledY) => {
    const index = canvas.indexAt(tiledX, tiledY);
    if (index < 0 || tiles.size > MAX_TILE_QUESTIONS) return;
    const tile = tiles.get(id) ?? { count: 0, onEdge: 0, first: index };
    const { x, y } = canvas.cellAt(index);
    tile.count++;
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) tile.onEdge++;
    tiles.set(id, tile);
  });
  if (tiles.size < 2 || tiles.size > MAX_TILE_QUESTIONS) return false;

  const mostInside = Math.max(...[...tiles.values()].map(({ count, onEdge }) => count - onEdge));
  for (const [id, { count, onEdge, first }] of tiles) {
    if (answered.has(id)) continue;
    const suggestion = onEdge >= width + height && count - onEdge < mostInside ? 'wall' : PLAIN;
    const question = { about: 'layer', key: `tile ${id}`, count, suggestion } as const;
    canvas.ask('unknown-tile', question, { cell: canvas.cellAt(first) }, { layer: excerpt(layer.name) });
  }
  return true;
}
