import { PLAIN } from '../meaning/vocabulary.ts';
import type { Canvas } from './canvas.ts';
import type { Layer, TiledObject } from './model.ts';
import { evidentLayerWord, evidentWord, exactWord, isSolid } from './names.ts';

/** Beyond this many unknown names in a layer, they name individuals and not kinds. */
const MAX_NAMES_IN_LAYER = 5;

/** Objects that mean the same for the same reason. `key` is the label that gave the meaning, or is to be asked about. */
export interface ObjectKind {
  key: string;
  word?: string;
  isAnswered?: boolean;
  objects: TiledObject[];
}
type Meaning = Omit<ObjectKind, 'objects'>;

export function sortObjects(objects: readonly TiledObject[], canvas: Canvas): ObjectKind[] {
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
