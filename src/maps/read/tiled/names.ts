import { PLAIN, SYNONYMS, translate, type Vocabulary, wordsIn } from '../meaning/vocabulary.ts';
import { TRUTH_SPELLINGS } from '../settings/conform.ts';
import type { Layer, Properties } from './model.ts';

const BLOCKING = 'block(?:ing|ed|ers?)|solids?|collisions?|collid(?:es?|ers?|able|ing)|obstacles?|barriers?';
const PASSING = 'walkable|passable';
const SAYS_OPEN = new RegExp(`\\b(?:(?:no[nt]?|un) ?(?:${BLOCKING}|block)|${PASSING})\\b`);
const SAYS_BLOCKED = new RegExp(`\\b(?:no[nt]?|un|im) ?(?:${PASSING}|walk)\\b`);
const SAYS_SOLID = new RegExp(`\\b(?:${BLOCKING})\\b`);
const GROUND = /\b(?:ground|floor(?:s|ing)?|terrain|background|bg|base|grass|land|sand|dirt)\b/;
const CROSSING = /\b(?:bridges?|paths?|roads?)\b/;
const SCENERY =
  /\b(?:deco\w*|details?|overlays?|overhead|above|foreground|fringe|shadows?|light(?:s|ing)?|cameras?|regions?|text|labels?|sounds?|music)\b/;
/** Words that add nothing to the rest of a name, as in `StartPoint` and `Water Layer`. */
const PADDING = new Set(
  'point points position pos location marker layer tile tiles object objects area zone the'.split(' '),
);

/** Each property that says whether something can be walked on, and the value of it that means "no". */
export const SOLIDITY_PROPERTIES: ReadonlyMap<string, boolean> = new Map([
  ...'collides collide collision collidable collider solid issolid blocked blocking blocks wall obstacle impassable'
    .split(' ')
    .map((name) => [name, true] as const),
  ['walkable', false],
  ['passable', false],
]);

export function isSolid(properties: Properties): boolean | undefined {
  for (const [name, whenSolid] of SOLIDITY_PROPERTIES) {
    const value = TRUTH_SPELLINGS.get(properties.get(name)?.toLowerCase() ?? '');
    if (value !== undefined) return value === whenSolid;
  }
  return undefined;
}

function phrase(label: string): string {
  return wordsIn(label).join(' ');
}

/** The map word that a label is, but for its case and a number after it. */
export function exactWord(label: string, vocabulary: Vocabulary): string | undefined {
  return label === '' ? undefined : (vocabulary.wordFor(label) ?? vocabulary.wordFor(phrase(label) || label));
}

/** The map word that a layer's, an object's or a tile's label leaves no real doubt about. */
export function evidentWord(label: string, vocabulary: Vocabulary): string | undefined {
  const exact = exactWord(label, vocabulary);
  if (exact) return exact;
  const text = phrase(label);
  const words = wordsIn(label).filter((word) => !PADDING.has(word));
  const meanings = words.map((word) => (word.length > 1 ? translate(word, SYNONYMS, vocabulary) : undefined));

  if (!SAYS_BLOCKED.test(text) && SAYS_OPEN.test(text)) return PLAIN;
  if (SAYS_BLOCKED.test(text) || SAYS_SOLID.test(text)) return meanings.includes('water') ? 'water' : 'wall';
  if (SCENERY.test(text)) return PLAIN;
  const terrain = meanings.find((word) => word === 'wall' || word === 'water');
  if (GROUND.test(text) || CROSSING.test(text)) return terrain ? undefined : PLAIN;
  if (terrain === 'wall') return terrain;

  if (meanings.includes(undefined)) return undefined;
  // "Enemy spawn" is where an enemy starts, not the hero.
  const distinct = [...new Set(meanings)];
  const [word, other] = distinct.length > 1 ? distinct.filter((meaning) => meaning !== 'start') : distinct;
  return other === undefined ? word : undefined;
}

/** What a layer's properties, name, class or groups say that it is. */
export function evidentLayerWord(layer: Layer, vocabulary: Vocabulary): string | undefined {
  const named = layer.labels.map((label) => evidentWord(label, vocabulary)).find((word) => word !== undefined);
  const solid = isSolid(layer.properties);
  if (solid === undefined) return named;
  const blocks = named === 'wall' || named === 'water';
  if (solid) return blocks ? named : 'wall';
  return blocks ? PLAIN : (named ?? PLAIN);
}

export function isGround(layer: Layer): boolean {
  return GROUND.test(phrase(layer.name)) && !SCENERY.test(phrase(layer.name));
}

/** Whether a layer, drawn over water, can be walked on. */
export function coversWater(layer: Layer): boolean {
  return isGround(layer) || CROSSING.test(phrase(layer.name));
}
