import type { TaskKind } from '../../../engine/run/blueprint.ts';
import { excerpt, FileRefusal, note } from '../../problems.ts';
import type { Answers } from '../meaning/answers.ts';
import { aimWords, type UncheckedMap } from '../meaning/structure.ts';
import { PLAIN, type Vocabulary } from '../meaning/vocabulary.ts';
import { Canvas, isBlocking } from './canvas.ts';
import { forEachTile, type TiledMap } from './model.ts';
import { isGround } from './names.ts';
import { paintLayers } from './paint-layers.ts';
import { paintObjects } from './paint-objects.ts';

const SQUARE_ORIENTATIONS = ['orthogonal', 'isometric', 'oblique'];
/** The legend's key for the cells that have no tile in any layer. */
const VOID_KEY = 'no tile';

/** Turns a Tiled map into map words, saying what was inferred and asking about the rest. */
export function interpretTiled(
  map: TiledMap,
  answers: Answers,
  vocabulary: Vocabulary,
  goal: readonly TaskKind[] | undefined,
): UncheckedMap {
  if (!SQUARE_ORIENTATIONS.includes(map.orientation)) {
    throw new FileRefusal('orientation', { orientation: excerpt(map.orientation) });
  }
  const canvas = new Canvas(map.bounds, answers, vocabulary);
  paintLayers(map, canvas);
  paintObjects(map, canvas);
  paintVoid(map, canvas);
  paintAnsweredCells(map, canvas);
  if (!canvas.hasQuestions) makePlayable(canvas, goal);
  return canvas.toDraft();
}

/** Where a map draws its ground, what has no tile at all is outside it, unless something stands there. */
function paintVoid(map: TiledMap, canvas: Canvas): void {
  const { words } = canvas;
  const hasTile = new Uint8Array(words.length);
  let hasGround = false;
  for (const layer of map.layers) {
    const ground = isGround(layer);
    forEachTile(layer, (_, x, y) => {
      const index = canvas.indexAt(x, y);
      if (index >= 0) hasTile[index] = 1;
      hasGround ||= ground;
    });
  }
  const bare = [...words.keys()].filter((index) => !hasTile[index] && !isBlocking(words[index]));
  const empty = bare.filter((index) => words[index] === PLAIN);
  const answer = canvas.answers.get(VOID_KEY);
  const word = answer ?? (hasGround && empty.length === bare.length ? 'wall' : PLAIN);
  for (const index of empty) words[index] = word;
  if (answer || empty.length === 0) return;
  canvas.problems.push(note('void-read', { key: VOID_KEY, word, count: empty.length }));
  canvas.guess({ about: 'layer', key: VOID_KEY, count: empty.length, suggestion: word });
}

const CELL_KEY = /^([A-Z]{1,2})([1-9]\d{0,2})$/;

/** A map drawn for another game has no start and no aim. A legend may put them in by cell: `K7=castle`. */
function paintAnsweredCells({ layers, objects }: TiledMap, canvas: Canvas): void {
  const labels = new Set([...layers, ...objects.map(({ layer }) => layer)].flatMap((layer) => layer.labels));
  for (const { name, type } of objects) labels.add(name).add(type);
  for (const key of canvas.answers.keys()) {
    const [, letters, row] = CELL_KEY.exec(key) ?? [];
    if (!letters || labels.has(key)) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    const index = canvas.indexAt(canvas.bounds.x + column - 1, canvas.bounds.y + Number(row) - 1);
    const word = index < 0 ? undefined : canvas.answers.get(key);
    if (!word) continue;
    const earlier = word === 'start' ? canvas.words.indexOf('start') : -1;
    if (earlier >= 0) canvas.words[earlier] = PLAIN;
    canvas.words[index] = word;
  }
}

/** Moves the start in from outside the walls, and offers a castle where there is nothing to do. */
function makePlayable(canvas: Canvas, goal: readonly TaskKind[] | undefined): void {
  const { words } = canvas;
  const aims = aimWords(goal ?? [], canvas.vocabulary);
  let start = words.includes('start') ? words.indexOf('start') : words.indexOf(PLAIN);
  if (start < 0) return;

  if (words[start] === PLAIN && !words.some((word) => canvas.vocabulary.kindOf(word) === 'portal')) {
    const best = bestStart(canvas, aims);
    if (best !== start) {
      start = best;
      words[start] = 'start';
      canvas.problems.push(note('start-chosen', { key: canvas.nameAt(start) }, { cell: canvas.cellAt(start) }));
    }
  }

  if (!goal || words.some((word) => aims.has(word))) return;
  const farthest = flood(canvas, start, new Uint8Array(words.length)).findLast((index) => words[index] === PLAIN);
  if (farthest === undefined || farthest === start || canvas.answers.get(canvas.nameAt(farthest))) return;
  const question = { about: 'object', key: canvas.nameAt(farthest), count: 1, suggestion: 'castle' } as const;
  canvas.ask('no-aim', question, { cell: canvas.cellAt(farthest) });
}

/** The first plain cell of the open area with the most aims in it or, of equals, the largest. */
function bestStart(canvas: Canvas, aims: ReadonlySet<string>): number {
  const { words } = canvas;
  const seen = new Uint8Array(words.length);
  let best = { start: -1, worth: 0 };
  for (const [start, word] of words.entries()) {
    if (word !== PLAIN || seen[start]) continue;
    const area = flood(canvas, start, seen);
    const worth = area.filter((index) => aims.has(words[index] ?? PLAIN)).length * words.length + area.length;
    if (worth > best.worth) best = { start, worth };
  }
  return best.start;
}

/** The cells that can be walked to from one, nearest first. */
function flood({ words, bounds: { width } }: Canvas, from: number, seen: Uint8Array): number[] {
  const area = [from];
  seen[from] = 1;
  for (const index of area) {
    const x = index % width;
    for (const next of [index - width, index + width, x > 0 ? index - 1 : -1, x < width - 1 ? index + 1 : -1]) {
      if (next < 0 || next >= words.length || seen[next] || isBlocking(words[next])) continue;
      seen[next] = 1;
      area.push(next);
    }
  }
  return area;
}
