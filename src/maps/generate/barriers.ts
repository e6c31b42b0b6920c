import type { Random } from '../../engine/random.ts';
import type { Recipe } from './recipe.ts';
import type { Floor, Passage, Room } from './rooms.ts';
import { best, type Site } from './site.ts';
import { middle, passagesOf, type Ways } from './ways.ts';

const GUARDS = 2;
/** The steps from the guardian to the castle, where the room allows. */
const LAST_STEPS = 2;

const vacant = (site: Site, room: Room): number[] => room.cells.filter((cell) => site.words[cell] === 'o');

function buildKeep(site: Site, { keep, gate }: Ways, guardians: string[], random: Random): void {
  const threshold = gate.mouths[gate.rooms[0] === keep ? 0 : 1];
  site.put('door', middle(gate));
  if (guardians.length > 0) site.put(random.pick(guardians), threshold);
  const steps = site.stepsFrom([threshold]);
  const castle = best(random.shuffle(vacant(site, keep)), (cell) => -Math.abs(steps(cell) - LAST_STEPS));
  site.put('castle', castle);
}

/** Locks a crystal into a room that has one way in, if there is such a room. */
function lockVault(site: Site, rooms: Room[], ways: Ways): Room | undefined {
  const waysInto = (room: Room): Passage[] => passagesOf(ways).filter((way) => way.rooms.includes(room));
  const vault = rooms.find((room) => waysInto(room).length === 1);
  if (!vault) return undefined;
  const door = waysInto(vault).map(middle);
  site.put('door', ...door);
  const deepest = best(vacant(site, vault), site.stepsFrom(door));
  site.put('crystal', deepest);
  return vault;
}

/** Locks the keep and a vault, and gives each short cut its price: a fight, a key or a trap. Returns the rooms left open. */
export function placeBarriers({ site, rooms }: Floor, ways: Ways, recipe: Recipe, random: Random): Room[] {
  buildKeep(site, ways, recipe.guardians, random);
  const outside = rooms.filter((room) => room !== ways.keep);
  const vault = recipe.locks > 0 ? lockVault(site, outside, ways) : undefined;
  const guards = random.shuffle(recipe.guards).slice(0, GUARDS);
  const prices = recipe.locks > (vault ? 1 : 0) ? [...guards, 'door'] : guards;
  for (const [index, way] of ways.shortCuts.entries()) site.put(prices[index] ?? 'trap', middle(way));
  return outside.filter((room) => room !== vault);
}
