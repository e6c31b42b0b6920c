import type { TaskKind } from '../../../engine/run/blueprint.ts';
import { clip, note, Refusal } from '../../problems.ts';
import type { Answers } from '../meaning/answers.ts';
import type { Draft } from '../meaning/draft.ts';
import { PLAIN, type Vocabulary } from '../meaning/vocabulary.ts';
import { Canvas, isBlocking } from './canvas.ts';
import { forEachTile, type TiledMap } from './model.ts';
import { isGround } from './names.ts';
import { paintLayers } from './paint-layers.ts';
import { paintObjects } from './paint-objects.ts';
import { makePlayable, paintAnsweredCells } from './playable.ts';

const SQUARE_ORIENTATIONS = ['orthogonal', 'isometric', 'oblique'];
/** The legend's key for the cells that have no tile in any layer. */
const VOID_KEY = 'no tile';

/** Turns a Tiled map into map words, saying what was inferred and asking about the rest. */
export function interpretTiled(
  map: TiledMap,
  answers: Answers,
  vocabulary: Vocabulary,
  goal: readonly TaskKind[],
): Draft {
  if (!SQUARE_ORIENTATIONS.includes(map.orientation)) {
    throw new Refusal('orientation', { orientation: clip(map.orientation) });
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
