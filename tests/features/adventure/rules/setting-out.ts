import { World } from '../../../../src/engine/run/world.ts';
import { beginCareer } from '../../../../src/features/adventure/rules/career.ts';
import { Expedition } from '../../../../src/features/adventure/rules/expedition.ts';
import { draw, heroOf } from '../../../engine/run/drawing.ts';
import { rules as fixedRules } from '../../../engine/run/fixed-rules.ts';

export function newcomer(career = {}, gold = 0) {
  return { hero: heroOf(), career: { ...beginCareer(), ...career }, gold };
}

/** An expedition on a drawn map. What is not named here is a map setting. */
export function setOut(drawing, { traveller = newcomer(), map = 'first', rules = fixedRules, ...settings } = {}) {
  return Expedition.begin(new World(draw(drawing, settings), rules), map, traveller, 'seed');
}
