import { excerpt, note } from '../../problems.ts';
import { guessWord, PLAIN } from '../meaning/vocabulary.ts';
import { type Canvas, isBlocking } from './canvas.ts';
import type { Layer, TiledMap, TiledObject } from './model.ts';
import { evidentLayerWord, evidentWord, exactWord, isSolid } from './names.ts';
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
      canvas.problems.push(note('objects-read', { key: excerpt(key), word, count: objects.length }, place));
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

/**
 * The order of painting. The first object on a cell keeps it, and unknown ones come last, once the free cells are
 * known.
 */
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
    const values = { key: excerpt(key) };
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

/** Beyond this many unknown names in a layer, they name individuals and not kinds. */
const MAX_NAMES_IN_LAYER = 5;

/**
 * Objects that mean the same for the same reason. `key` is the label that gave the meaning, or is to be asked about.
 */
interface ObjectKind {
  key: string;
  word?: string;
  isAnswered?: boolean;
  objects: TiledObject[];
}
type Meaning = Omit<ObjectKind, 'objects'>;

function sortObjects(objects: readonly TiledObject[], canvas: Canvas): ObjectKind[] {
  const layerMeanings = new Map<Layer, Meaning>();
  const unknownNames = new Map<Layer, Set<string>>();
  const judged = objects.map((object) => {
    const { layer } = object;
    const ofLayer = layerMeanings.get(layer) ?? layerMeaning(layer, canvas);
    layerMeanings.set(layer, ofLayer);
    const meaning = ownMeaning(object, canvas) ?? (ofLayer.word ? ofLayer : undefined);
    if (!meaning && !object.type)
      unknownNames.set(layer, (unknownNames.get(layer) ?? new Set()).add(stem(object.name)));
    return { object, meaning, ofLayer };
  });

  const kinds = new Map<string, ObjectKind>();
  for (const { object, meaning, ofLayer } of judged) {
    const hasFewNames = (unknownNames.get(object.layer)?.size ?? 0) <= MAX_NAMES_IN_LAYER;
    const found = meaning ?? { key: object.type || (hasFewNames && stem(object.name)) || ofLayer.key };
    const id = `${found.word} ${found.key}`;
    const kind = kinds.get(id) ?? { ...found, objects: [] };
    kind.objects.push(object);
    kinds.set(id, kind);
  }
  return [...kinds.values()];
}

/** `Guard 2` and `Guard 3` are one kind. */
function stem(name: string): string {
  return name.replace(/[\s_#-]{0,3}\d{1,9}$/, '');
}

function ownMeaning(
  { name, type, properties, shape, layer }: TiledObject,
  { answers, vocabulary }: Canvas,
): Meaning | undefined {
  for (const key of [name, stem(name), type]) {
    const word = key === '' ? undefined : answers.get(key);
    if (word) return { key, word, isAnswered: true };
  }
  if (shape === 'text') return { key: type || 'text', word: PLAIN };
  for (const read of [exactWord, evidentWord]) {
    for (const key of [type, stem(name)]) {
      const word = read(key, vocabulary);
      if (!word) continue;
      // A region or a collision box may be named after what it is drawn around.
      const around = key === type ? undefined : evidentWord(type || layer.name, vocabulary);
      if (around !== PLAIN && (around !== 'wall' || word === 'water')) return { key, word };
    }
  }
  const key = type || stem(name) || layer.name;
  return isSolid(properties) && answers.get(key) === undefined ? { key, word: 'wall' } : undefined;
}

function layerMeaning(layer: Layer, { answers, vocabulary }: Canvas): Meaning {
  const key = layer.name || 'unnamed layer';
  const answer = [key, ...layer.labels].map((label) => answers.get(label)).find((word) => word !== undefined);
  return answer ? { key, word: answer, isAnswered: true } : { key, word: evidentLayerWord(layer, vocabulary) };
}
