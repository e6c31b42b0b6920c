import { mapSettingsSchema } from '../../../src/game/adventure/blueprint.ts';
import { Game } from '../../../src/game/adventure/game.ts';
import { World } from '../../../src/game/adventure/world.ts';
import { STANDARD_SHEETS } from '../../../src/game/entities/heroes.ts';
import { rules as fixedRules } from './fixed-rules.ts';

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
  M: 'merchant',
  a: 'ammo',
  i: 'wisp',
  P: 'prowler',
  S: 'spitter',
  m: 'moth',
  r: 'rat',
  g: 'goblin',
  s: 'skeleton',
  w: 'witch',
  G: 'ogre',
  W: 'dragon',
  T: 'titan',
  b: 'brute',
};

const WAYS = { n: 'north', s: 'south', e: 'east', w: 'west' };

/** A map from a drawing with one character for each cell, and white space between the rows. */
export function draw(drawing, settings = {}) {
  const rows = drawing.trim().split(/\s+/);
  return { ...mapSettingsSchema.parse(settings), cells: rows.map((row) => [...row].map((mark) => LEGEND[mark])) };
}

export function heroOf(heroClass = 'warrior') {
  return { name: 'Ada', sheet: STANDARD_SHEETS[heroClass] };
}

/** A new game on a drawn map. `run` overrides parts of the run, and what is not named here is a map setting. */
export function start(drawing, { heroClass, rules = fixedRules, seed = 'seed', pack, run, ...settings } = {}) {
  const world = new World(draw(drawing, settings), rules);
  return new Game(world, { ...Game.begin(world, heroOf(heroClass), seed, pack).save(), ...run });
}

/** Plays actions that must all be taken, and returns their events. */
export function play(game, ...actions) {
  return actions.flatMap((action) => {
    const turn = game.play(action);
    if ('refusal' in turn) throw new Error(`${JSON.stringify(action)} was refused: ${turn.refusal}`);
    return turn.events;
  });
}

export const step = (way) => ({ kind: 'step', direction: WAYS[way] });
export const shot = (way) => ({ kind: 'shoot', direction: WAYS[way] });

/** Steps by their initials, such as `een`. */
export const walk = (game, ways) => play(game, ...[...ways].map(step));
export const fire = (game, ways) => play(game, ...[...ways].map(shot));
export const fight = (game, ...moves) => play(game, ...moves.map((move) => ({ kind: 'fight', move })));

export const only = (kind, events) => events.filter((event) => event.kind === kind);
export const kinds = (events) => events.map(({ kind }) => kind);

/** Why an action is refused. Throws if the refusal changed anything. */
export function refusalOf(game, action) {
  const before = JSON.stringify(game.save());
  const { refusal } = game.play(action);
  if (refusal && JSON.stringify(game.save()) !== before) throw new Error(`"${refusal}" changed the run`);
  return refusal;
}
