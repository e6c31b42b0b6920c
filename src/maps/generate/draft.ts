import { type Blueprint, mapSettingsSchema } from '../../game/adventure/blueprint.ts';
import type { Random } from '../../game/random.ts';
import { Furnisher } from './furnisher.ts';
import type { Recipe } from './recipe.ts';
import { digRooms } from './rooms.ts';
import { fillDeadEnds, shapeRooms } from './scenery.ts';
import { Misfit } from './site.ts';
import { digWays } from './ways.ts';

/** A map that is yet to be proved, or nothing if these dice give no good one. */
export function draftDungeon(recipe: Recipe, random: Random): Blueprint | undefined {
  const { theme, level, layout } = recipe;
  try {
    const floor = digRooms(layout, random);
    const ways = digWays(floor, random);
    shapeRooms(floor, ways, layout, random);
    new Furnisher(floor, ways, recipe, random).furnish();
    fillDeadEnds(floor.site);
    const { cells } = floor.site;
    const crossesEdge = [...(cells[0] ?? []), ...cells.map(([word]) => word)].some(
      (word) => word !== 'wall' && word !== 'water',
    );
    if (layout.wrap && !crossesEdge) return undefined;
    // Monsters are no tasks, so that whether to fight or go round is the hero's choice.
    return { ...mapSettingsSchema.parse({ theme, level, wrap: layout.wrap, goal: ['crystal', 'riddle'] }), cells };
  } catch (error) {
    if (error instanceof Misfit) return undefined;
    throw error;
  }
}
