import { Words } from '../../../src/content/catalogue.ts';
import { loadRules } from '../../../src/content/rules.ts';
import { mapSettingsSchema } from '../../../src/game/adventure/blueprint.ts';
import { Game } from '../../../src/game/adventure/game.ts';
import { World } from '../../../src/game/adventure/world.ts';
import { STANDARD_SHEETS, sheetAtLevel } from '../../../src/game/entities/heroes.ts';
import { hashOf } from '../../../src/maps/hash.ts';

export const words = new Words('en');
export const rules = loadRules(words);

const LEGEND = {
  '.': 'o',
  '@': 'start',
  C: 'castle',
  '*': 'crystal',
  '?': 'riddle',
  '#': 'wall',
  '~': 'water',
  k: 'key',
  D: 'door',
  O: 'portal',
  '^': 'camp',
  $: 'chest',
  x: 'trap',
  r: 'rat',
  g: 'goblin',
  s: 'skeleton',
  w: 'witch',
  G: 'ogre',
  W: 'dragon',
  T: 'titan',
  b: 'brute',
};

/** A monster that nobody can beat, for a map to define. */
export const titan = { strength: 18, intelligence: 18, armour: 18, health: 500, habits: 'AP' };

/** A map from a drawing with one character for each cell. */
export function draw(drawing, settings = {}) {
  const rows = drawing.trim().split(/\s+/);
  return { ...mapSettingsSchema.parse(settings), cells: rows.map((row) => [...row].map((mark) => LEGEND[mark])) };
}

/** The game that a member would be given. */
export function begin(blueprint, heroClass, withRules = rules) {
  const sheet = sheetAtLevel(STANDARD_SHEETS[heroClass], blueprint.level, rules.tuning.growth);
  return Game.begin(new World(blueprint, withRules), { name: 'Ada', sheet }, hashOf(blueprint));
}

/** Whether every action is taken, and the last one wins. */
export function wins(blueprint, heroClass, actions) {
  const game = begin(blueprint, heroClass);
  return actions.every((action) => !('refusal' in game.play(action))) && game.outcome === 'won';
}
