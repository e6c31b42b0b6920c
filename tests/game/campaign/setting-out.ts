import { World } from '../../../src/game/adventure/world.ts';
import { beginCareer } from '../../../src/game/campaign/career.ts';
import { Expedition } from '../../../src/game/campaign/expedition.ts';
import { draw, heroOf } from '../adventure/drawing.ts';
import { rules as fixedRules } from '../adventure/fixed-rules.ts';

export function newcomer(career = {}, gold = 0) {
  return { hero: heroOf(), career: { ...beginCareer(), ...career }, gold };
}

/** An expedition on a drawn map. What is not named here is a map setting. */
export function setOut(drawing, { traveller = newcomer(), map = 'first', rules = fixedRules, ...settings } = {}) {
  return Expedition.begin(new World(draw(drawing, settings), rules), map, traveller, 'seed');
}
