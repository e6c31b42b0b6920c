import { MAX_STAMINA } from '../../engine/entities/game-entity.ts';
import { embody, STANDARD_SHEETS } from '../../engine/entities/heroes.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Blueprint } from '../../engine/run/blueprint.ts';
import { DIRECTIONS } from '../../engine/run/geometry.ts';
import { World } from '../../engine/run/world.ts';
import { arrange, note, type Problem } from '../problems.ts';
import { PLAIN } from '../read/meaning/vocabulary.ts';
import { isBlocking } from '../read/tiled/canvas.ts';
import { giftsAt, needAt } from './proof/needs.ts';
import { ownWordAt } from './proof/proof.ts';

/** For each cell that can be reached, the one before it on a shortest way from the start. Nearest first. */
type Ways = Map<number, number | undefined>;

const WRITTEN = [PLAIN, 'start', 'camp', 'castle'];

/** The steps that every class can take on full stamina. */
const STRIDE = Math.floor(
  MAX_STAMINA / Math.max(...Object.values(STANDARD_SHEETS).map((sheet) => embody({ name: '', sheet }).stepCost)),
);

/**
 * Fits a map that was drawn for another game to this one: it takes out doors that cannot be opened, leaves out the aims
 * that cannot be reached, and pitches camps on the ways to the rest. Undefined if it would change nothing. Whether
 * the result can be won is still for the proof to say.
 */
export function mendMap(blueprint: Blueprint, rules: Rules): { blueprint: Blueprint; problems: Problem[] } | undefined {
  const world = new World(blueprint, rules);
  const cells = blueprint.cells.map((row) => [...row]);
  const problems: Problem[] = [];
  const changed = new Map<number, string>();
  const wordAt = (cell: number): string => changed.get(cell) ?? world.wordAt(cell);
  const put = (cell: number, word: string): void => {
    const { x, y } = world.positionOf(cell);
    cells[y]?.splice(x, 1, word);
    changed.set(cell, word);
  };
  // Mending writes these words, which would mean something else on a map that has made them its own.
  if (WRITTEN.some((word) => blueprint.things?.[word])) return undefined;
  // A map without a `start` begins on its first plain cell, which mending could change, so the start is written in.
  put(world.start, 'start');

  const ways = waysIn(world);
  const wanted = [...world.tasks, ...world.cellsOf('castle')];
  const aims = wanted.filter((cell) => ways.has(cell));
  const unlocked = unlockedIn(world);
  const keepsDoors = aims.every((cell) => unlocked.has(cell));
  const withoutLocks = keepsDoors ? unlocked : unlockedIn(world, Number.POSITIVE_INFINITY);
  if (!keepsDoors) {
    // A door with a need stays if that can be met, or if the aims lie elsewhere.
    const needsSuffice = aims.every((cell) => withoutLocks.has(cell));
    const doors = world
      .cellsOf('door')
      .filter((door) => !needAt(world, door) || !(needsSuffice || withoutLocks.has(door)));
    for (const door of doors) put(door, PLAIN);
    problems.push(note('mended-doors', { count: doors.length }));
  }

  for (const cell of wanted.filter((each) => !ways.has(each))) {
    put(cell, PLAIN);
    problems.push(note('mended-aim', { word: ownWordAt(world, cell) }, { cell: world.positionOf(cell) }));
  }
  if (aims.length === 0) {
    const farthest = [...ways.keys()].findLast((cell) => unlocked.has(cell) && wordAt(cell) === PLAIN);
    if (farthest === undefined) return undefined;
    put(farthest, 'castle');
    aims.push(farthest);
    problems.push(note('mended-castle', {}, { cell: world.positionOf(farthest) }));
  }

  const needs = new Set(
    world.cellsOf('door').flatMap((door) => (wordAt(door) === 'door' ? [needAt(world, door)] : [])),
  );
  const opensDoor = (cell: number): boolean =>
    isPlainKey(world, cell) ? needs.has(undefined) : giftsAt(world, cell).some((gift) => needs.has(gift));
  const openers = needs.size > 0 ? [...withoutLocks.keys()].filter(opensDoor) : [];
  const camps = campsFor(world, keepsDoors ? unlocked : ways, [...aims, ...openers], wordAt);
  for (const camp of camps) put(camp, 'camp');
  if (camps.length > 0) problems.unshift(note('mended-camps', { count: camps.length }));
  return problems.length > 0 ? { blueprint: { ...blueprint, cells }, problems: arrange(problems) } : undefined;
}

/** The cells that a step from each cell can end on. */
function stepsIn(world: World): (from: number) => number[] {
  const partners = new Map(world.cellsOf('portal').map((portal, index, all) => [portal, all[index ^ 1]]));
  return (from) =>
    DIRECTIONS.flatMap((direction) => {
      const cell = world.neighbour(from, direction);
      return cell === undefined || isBlocking(world.wordAt(cell)) ? [] : (partners.get(cell) ?? cell);
    });
}

/** The shortest ways from the start, as if every door were open. */
function waysIn(world: World): Ways {
  const stepsFrom = stepsIn(world);
  const ways: Ways = new Map([[world.start, undefined]]);
  for (const from of ways.keys()) {
    for (const cell of stepsFrom(from)) if (!ways.has(cell)) ways.set(cell, from);
  }
  return ways;
}

function isPlainKey(world: World, cell: number): boolean {
  return world.wordAt(cell) === 'key' && !world.thingAt(cell);
}

/**
 * The ways from the start for a hero who opens plain doors in the order met, while the keys last, and the others once
 * their need is found.
 */
function unlockedIn(world: World, spareKeys = 0): Ways {
  const stepsFrom = stepsIn(world);
  const ways: Ways = new Map([[world.start, undefined]]);
  const met = new Map<number, number>();
  const shut: number[] = [];
  const sealed = new Set<number>();
  const held = new Set<string | undefined>();
  let keys = spareKeys;
  let opened = 0;
  for (const from of ways.keys()) {
    if (isPlainKey(world, from)) keys++;
    const known = held.size + sealed.size;
    for (const gift of giftsAt(world, from)) held.add(gift);
    for (const cell of stepsFrom(from).filter((each) => !ways.has(each) && !met.has(each))) {
      const isDoor = world.wordAt(cell) === 'door';
      (isDoor ? met : ways).set(cell, from);
      if (needAt(world, cell)) sealed.add(cell);
      else if (isDoor) shut.push(cell);
    }
    for (const door of held.size + sealed.size > known ? sealed : []) {
      if (held.has(needAt(world, door)) && sealed.delete(door)) ways.set(door, met.get(door));
    }
    for (const door of shut.slice(opened, keys)) {
      ways.set(door, met.get(door));
      opened++;
    }
  }
  return ways;
}

/** A camp before each monster, and one wherever the way to an aim would outlast a hero's stamina. */
function campsFor(world: World, ways: Ways, aims: number[], wordAt: (cell: number) => string | undefined): number[] {
  const trodden = new Set<number>();
  const beforeMonsters = new Set<number | undefined>();
  for (const aim of aims) {
    for (let cell: number | undefined = aim; cell !== undefined && !trodden.has(cell); cell = ways.get(cell)) {
      trodden.add(cell);
      if (world.monster(world.wordAt(cell))) beforeMonsters.add(ways.get(cell));
    }
  }
  const camps: number[] = [];
  const stepsSinceRest = new Map<number | undefined, number>([[undefined, -1]]);
  for (const [cell, from] of ways) {
    if (!trodden.has(cell)) continue;
    const steps = (stepsSinceRest.get(from) ?? 0) + 1;
    const isPitched = wordAt(cell) === PLAIN && (steps >= STRIDE || beforeMonsters.has(cell));
    if (isPitched) camps.push(cell);
    stepsSinceRest.set(cell, isPitched || wordAt(cell) === 'camp' ? 0 : steps);
  }
  return camps;
}
