import type { Random } from '../../engine/random.ts';
import type { Layout } from './recipe.ts';
import { type FloorPlan, passagesOf, type Ways } from './rooms.ts';
import type { Site } from './site.ts';

function flood(site: Site, cells: number[]): void {
  site.put('water', ...cells.filter((cell) => !site.isOpen(cell)));
}

/** Breaks the square outline of lakes: rock takes most corners and some of the shore, and stands in open water. */
function roughenLakes(site: Site, random: Random): void {
  const isRock = (cell: number): boolean => {
    const wet = site.around(cell).filter((next) => site.words[next] === 'water').length;
    return random.roll(10) <= ([0, 0, 9, 2, 1][wet] ?? 0);
  };
  site.put('wall', ...site.cellsOf('water').filter(isRock));
}

/** Water takes the place of walls, so it bars no way and opens a view. */
function addWater({ site, seams }: FloorPlan, layout: Layout, random: Random): void {
  if (layout.river) {
    const seam = random.pick(seams);
    for (let y = 0; y < site.rows; y++) flood(site, [site.at(seam - 1, y), site.at(seam, y), site.at(seam + 1, y)]);
  }
  for (let pool = 0; pool < (layout.pools ?? 0); pool++) {
    const x = random.between(2, site.columns - 4);
    const y = random.between(2, site.rows - 3);
    flood(site, [...site.around(site.at(x, y)), ...site.around(site.at(x + 1, y))]);
  }
}

/** Rounds corners, and stands pillars and fountains in the larger rooms. */
export function shapeRooms(floor: FloorPlan, ways: Ways, layout: Layout, random: Random): void {
  const { site, rooms } = floor;
  const mouths = passagesOf(ways).flatMap((passage) => passage.mouths);
  const block = (word: string, cell: number): void => {
    if (!mouths.includes(cell) && site.canSpare(cell)) site.put(word, cell);
  };
  for (const { xs, ys, cells } of rooms) {
    if (cells.length < 9) continue;
    const inner = cells.filter((cell) => site.around(cell).every((next) => cells.includes(next)));
    if (inner.length > 0 && random.roll(2) === 1) {
      const word = random.pick(['wall', 'water']);
      for (const cell of inner.filter((_, index) => index % 2 === 0)) block(word, cell);
    } else {
      const corners = [0, xs.length - 1, xs.length * (ys.length - 1), cells.length - 1];
      const chosen = random.shuffle(cells.filter((_, index) => corners.includes(index))).slice(random.roll(3));
      for (const cell of chosen) block(layout.between, cell);
    }
  }
  if (layout.between === 'wall') roughenLakes(site, random);
  addWater(floor, layout, random);
  if (layout.between === 'water') {
    const shores = site.cellsOf('water').filter((cell) => site.exits(cell).length === 1);
    site.put('wall', ...shores.filter(() => random.roll(5) === 1));
  }
}

/** Fills in every dead end that holds nothing. */
export function fillDeadEnds(site: Site): void {
  for (;;) {
    const cell = site.cellsOf('o').find((each) => site.exits(each).length < 2);
    if (cell === undefined) return;
    const shores = site.around(cell).filter((next) => site.words[next] === 'water');
    site.put(shores.length > 1 ? 'water' : 'wall', cell);
  }
}
