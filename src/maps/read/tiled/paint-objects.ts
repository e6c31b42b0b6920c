import { clip, note } from '../../problems.ts';
import { guessWord } from '../meaning/suggest.ts';
import { PLAIN } from '../meaning/vocabulary.ts';
import { type Canvas, isBlocking } from './canvas.ts';
import type { TiledMap } from './model.ts';
import { type ObjectKind, sortObjects } from './object-kinds.ts';
import { Shapes } from './shapes.ts';

interface Scene {
  canvas: Canvas;
  shapes: Shapes;
  /** The cells that an object already stands on. */
  taken: Set<number>;
}

/** Walls and water fill their shapes. Everything else stands on one cell, over them. */
export function paintObjects(map: TiledMap, canvas: Canvas): void {
  const shapes = new Shapes(canvas);
  const kinds = sortObjects(map.objects, canvas);
  const hasKey = kinds.some(({ word }) => word === 'key') || canvas.words.includes('key');
  const scene: Scene = { canvas, shapes, taken: new Set() };

  for (const kind of kinds.sort((a, b) => rank(a) - rank(b))) {
    const { key, word, objects, isAnswered } = kind;
    const place = { line: objects[0]?.line };
    // In most games a door needs no key, and leads to another map.
    const isDoubtful = word === 'door' && key.toLowerCase() !== word && !isAnswered && !hasKey;
    if (word === undefined || isDoubtful) {
      const suggestion = isDoubtful ? PLAIN : suggestionFor(kind, scene);
      canvas.ask('unknown-object', { about: 'object', key, count: objects.length, suggestion }, place);
      continue;
    }
    if (!isAnswered && key.toLowerCase() !== word) {
      canvas.problems.push(note('objects-read', { key: clip(key), word, count: objects.length }, place));
    }
    // Tiled's text boxes are decoration whatever the legend says of the word "text".
    const isText = objects.every(({ shape }) => shape === 'text');
    if (!isAnswered && !isText) canvas.guess({ about: 'object', key, count: objects.length, suggestion: word });
    if (isBlocking(word)) {
      for (const object of objects) for (const index of shapes.cover(object)) canvas.words[index] = word;
    } else if (word !== PLAIN) {
      stand(kind, word, scene);
    }
  }
}

/** Of two objects on one cell the earlier stays. Questions come last, when it is known which cells are free. */
function rank({ word }: ObjectKind): number {
  if (isBlocking(word)) return 0;
  if (word === 'start') return 1;
  return word === undefined || word === 'portal' ? 3 : 2;
}

function stand({ key, objects }: ObjectKind, word: string, scene: Scene): void {
  const { canvas, shapes, taken } = scene;
  let start = word === 'start' ? [...taken].find((index) => canvas.words[index] === 'start') : undefined;
  for (const object of objects) {
    const index = shapes.middleOf(object);
    const values = { key: clip(key) };
    const place = index < 0 ? { line: object.line } : { line: object.line, cell: canvas.cellAt(index) };
    if (index < 0) {
      canvas.problems.push(note('object-outside', values, place));
    } else if (start !== undefined) {
      canvas.problems.push(note('spare-start', { ...values, first: canvas.nameAt(start) }, place));
    } else if (taken.has(index)) {
      canvas.problems.push(note('object-covered', { ...values, word: canvas.words[index] ?? PLAIN }, place));
    } else {
      canvas.words[index] = word;
      taken.add(index);
      if (word === 'start') start = index;
    }
  }
}

function suggestionFor({ key, objects }: ObjectKind, { canvas, shapes, taken }: Scene): string {
  const word = guessWord(key, canvas.vocabulary) ?? PLAIN;
  const free = new Set(
    objects.map((object) => shapes.middleOf(object)).filter((index) => index >= 0 && !taken.has(index)),
  );
  const isImpossible = (word === 'portal' && free.size % 2 === 1) || (word === 'start' && free.size > 1);
  return isImpossible || word === 'door' ? PLAIN : word;
}
