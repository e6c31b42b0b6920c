import { STANDARD_SHEETS, sheetAtLevel } from '../../../../src/engine/entities/heroes.ts';
import { loneMap } from '../../../../src/engine/run/adventure.ts';
import { Game, SOLO } from '../../../../src/engine/run/game.ts';
import { World } from '../../../../src/engine/run/world.ts';
import { hashOf } from '../../../../src/maps/hash.ts';
import { rules } from '../../../engine/run/fixed-rules.ts';

export { draw } from '../../../engine/run/drawing.ts';
export { rules, tuned } from '../../../engine/run/fixed-rules.ts';

/** A monster that nobody can beat, for a map to define. */
export const titan = { strength: 18, intelligence: 18, armour: 18, health: 500, habits: 'AP' };

/** The game that a member would be given. */
export function begin(blueprint, heroClass, withRules = rules) {
  const sheet = sheetAtLevel(STANDARD_SHEETS[heroClass], blueprint.level, withRules.tuning.growth);
  return Game.begin(loneMap(new World(blueprint, withRules)), [{ name: 'Ada', sheet }], hashOf(blueprint));
}

/** Whether every action is taken, and the last one wins. */
export function wins(blueprint, heroClass, actions, withRules = rules) {
  const game = begin(blueprint, heroClass, withRules);
  return actions.every((action) => !('refusal' in game.play(SOLO, action))) && game.outcome === 'won';
}
