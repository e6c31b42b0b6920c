import { loadContent } from '../../../src/content/content.ts';
import { World } from '../../../src/game/adventure/world.ts';
import { beginCareer } from '../../../src/game/campaign/career.ts';
import type { Traveller } from '../../../src/game/campaign/expedition.ts';
import type { Sheet } from '../../../src/game/entities/sheet.ts';

const content = loadContent();

export const { rules } = content;

/** The shipped campaign, in order. */
export const LEVELS = rules.campaign.map((map) => ({ map, world: new World(content.maps.get(map).blueprint, rules) }));
export type Level = (typeof LEVELS)[number];

export function newcomer(sheet: Sheet): Traveller {
  return { hero: { name: 'Wanderer', sheet }, career: beginCareer(), gold: rules.tuning.gold.start };
}
