import type { Random } from '../../engine/random.ts';
import { type Blueprint, mapSettingsSchema } from '../../engine/run/blueprint.ts';
import { placeBarriers } from './barriers.ts';
import { Furnisher } from './furnisher.ts';
import type { Recipe } from './recipe.ts';
import { digRooms } from './rooms.ts';
import { fillDeadEnds, shapeRooms } from './scenery.ts';
import { best, Misfit, type Site } from './site.ts';
import { digWays } from './ways.ts';

/** About how many turns of par go on fights, riddles, camps and going back to doors. */
const TURNS_BESIDES_WALKING = 18;

/** The steps of a walk to each nearest errand and then the castle. It is far cheaper than a proof. */
function roughWalk(site: Site): number {
  let here = site.cellsOf('start');
  let total = 0;
  for (const errands of [site.cellsOf('key', 'crystal', 'riddle'), site.cellsOf('castle')]) {
    while (errands.length > 0) {
      const steps = site.stepsFrom(here);
      const next = best(errands, (cell) => -steps(cell));
      total += steps(next);
      here = errands.splice(errands.indexOf(next), 1);
    }
  }
  return total;
}

/** A map that is yet to be proved, or nothing if these dice give no good one. */
export function draftDungeon(recipe: Recipe, random: Random): Blueprint | undefined {
  const { theme, level, layout } = recipe;
  try {
    const floor = digRooms(layout, random);
    const ways = digWays(floor, random);
    shapeRooms(floor, ways, layout, random);
    const openRooms = placeBarriers(floor, ways, recipe, random);
    new Furnisher(floor.site, openRooms, ways, recipe, random).furnish();
    fillDeadEnds(floor.site);
    if (roughWalk(floor.site) + TURNS_BESIDES_WALKING > recipe.par[1]) return undefined;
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
