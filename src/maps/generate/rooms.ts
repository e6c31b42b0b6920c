import type { Random } from '../../engine/random.ts';
import type { Layout } from './recipe.ts';
import { best, Site, UnfitDraft } from './site.ts';

/** The columns or rows that something covers, in order. */
type Span = number[];

export interface DungeonRoom {
  xs: Span;
  ys: Span;
  cells: number[];
}

/** A straight way that could be dug between two rooms. Its mouths are the cells of those rooms at its ends. */
export interface Passage {
  rooms: [DungeonRoom, DungeonRoom];
  mouths: [number, number];
  cells: number[];
}

export interface FloorPlan {
  site: Site;
  rooms: DungeonRoom[];
  passages: Passage[];
  /** The columns that run between the rooms. */
  seams: number[];
}

const span = (from: number, to: number): Span => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const first = (cells: Span): number => cells[0] ?? 0;
const last = (cells: Span): number => cells.at(-1) ?? 0;

/** The columns or rows of each room along one axis, with one cell of wall before, between and after them. */
function divide(count: number, [min, max]: [number, number], random: Random): Span[] {
  const spans: Span[] = [];
  for (let from = 1; spans.length < count; from = last(spans.at(-1) ?? []) + 2) {
    spans.push(span(from, from + random.between(min, max) - 1));
  }
  return spans;
}

function mirrored(plan: string[], random: Random): string[][] {
  const isFlipped = random.roll(2) === 1;
  const rows = plan.map((row) => (isFlipped ? [...row].reverse() : [...row]));
  return random.roll(2) === 1 ? rows.reverse() : rows;
}

/** Sometimes makes a room one cell narrower, so that rooms do not line up and some passages are longer. */
function trimmed(cells: Span, random: Random): Span {
  if (cells.length < 3 || random.roll(3) > 1) return cells;
  return random.roll(2) === 1 ? cells.slice(1) : cells.slice(0, -1);
}

function passageBetween(site: Site, from: DungeonRoom, to: DungeonRoom, axis: 'xs' | 'ys', random: Random): Passage[] {
  const across = axis === 'xs' ? 'ys' : 'xs';
  const lanes = from[across].filter((lane) => to[across].includes(lane));
  if (lanes.length === 0) return [];
  const lane = random.pick(lanes);
  const at = (step: number): number => (axis === 'xs' ? site.at(step, lane) : site.at(lane, step));
  const begin = last(from[axis]);
  const lap = first(to[axis]) > begin ? 0 : site[axis === 'xs' ? 'columns' : 'rows'];
  const end = first(to[axis]) + lap;
  return [{ rooms: [from, to], mouths: [at(begin), at(end)], cells: span(begin + 1, end - 1).map(at) }];
}

/** Digs the rooms of one of the layout's plans, and lists the passages that could join neighbours. */
export function digRooms(layout: Layout, random: Random): FloorPlan {
  const plan = mirrored(random.pick(layout.plans).split('/'), random);
  const columns = divide(plan[0]?.length ?? 0, layout.width, random);
  const rows = divide(plan.length, layout.height, random);
  const site = new Site(last(columns.flat()) + 2, last(rows.flat()) + 2, layout.between);
  const plots = plan.flatMap((row, y) => row.map((letter, x) => ({ letter, x, y })));
  const cover = (xs: Span, ys: Span): number[] => ys.flatMap((y) => xs.map((x) => site.at(x, y)));
  const widened = (cells: Span = []): Span => span(first(cells) - 1, last(cells) + 1);

  const rooms = new Map<string, DungeonRoom>();
  for (const { letter, x, y } of plots) {
    if (letter === '~') site.put('water', ...cover(widened(columns[x]), widened(rows[y])));
    if (letter === '~' || rooms.has(letter)) continue;
    const end = plots.filter((plot) => plot.letter === letter).at(-1) ?? { x, y };
    const xs = trimmed(span(first(columns[x] ?? []), last(columns[end.x] ?? [])), random);
    const ys = trimmed(span(first(rows[y] ?? []), last(rows[end.y] ?? [])), random);
    rooms.set(letter, { xs, ys, cells: cover(xs, ys) });
    site.put('o', ...cover(xs, ys));
  }

  const roomAt = (x: number, y: number): DungeonRoom | undefined =>
    rooms.get((layout.wrap ? plan[y % rows.length]?.[x % columns.length] : plan[y]?.[x]) ?? '');
  const passages = plots.flatMap(({ x, y }) =>
    (['xs', 'ys'] as const).flatMap((axis) => {
      const from = roomAt(x, y);
      const to = axis === 'xs' ? roomAt(x + 1, y) : roomAt(x, y + 1);
      return from && to && from !== to ? passageBetween(site, from, to, axis, random) : [];
    }),
  );
  return { site, rooms: [...rooms.values()], passages, seams: columns.slice(1).map((xs) => first(xs) - 1) };
}

const FEWEST_LOOPS = 2;
const MOST_LOOPS = 3;
/** The steps that a short cut has to save. */
const LEAST_SAVING = 6;

/** How the rooms are joined. */
export interface Ways {
  /** The castle's room, and the one passage into it. */
  keep: DungeonRoom;
  gate: Passage;
  /** These join all other rooms, and nothing that hurts is put on them. */
  safe: Passage[];
  /** Each closes a loop. The one that saves most comes first. */
  shortCuts: Passage[];
}

export const passagesOf = ({ gate, safe, shortCuts }: Ways): Passage[] => [gate, ...safe, ...shortCuts];

/** Where a passage's door or guard stands. */
export const middle = ({ cells }: Passage): number => cells[Math.floor(cells.length / 2)] ?? 0;

function spanningTree(rooms: DungeonRoom[], passages: Passage[]): Passage[] {
  const joined = new Set(rooms.slice(0, 1));
  const tree: Passage[] = [];
  while (joined.size < rooms.length) {
    const next = passages.find(({ rooms: [a, b] }) => joined.has(a) !== joined.has(b));
    if (!next) throw new UnfitDraft('A room is cut off');
    for (const room of next.rooms) joined.add(room);
    tree.push(next);
  }
  return tree;
}

/** Digs one safe way to every room, then the short cuts that save the most steps. */
export function digWays({ site, rooms, passages }: FloorPlan, random: Random): Ways {
  const shuffled = random.shuffle(passages);
  const keep = best(random.shuffle(rooms), ({ cells }) => Number(cells.length <= 9));
  const gate = best(shuffled, (passage) => Number(passage.rooms.includes(keep)));
  const others = shuffled.filter((passage) => !passage.rooms.includes(keep));
  const outside = rooms.filter((room) => room !== keep);
  const safe = spanningTree(outside, others);
  for (const { cells } of [gate, ...safe]) site.put('o', ...cells);

  const saving = ({ mouths: [from, to], cells }: Passage): number => site.stepsFrom([from])(to) - cells.length - 1;
  const shortCuts: Passage[] = [];
  while (shortCuts.length < MOST_LOOPS) {
    const next = best(others, saving);
    if (saving(next) < LEAST_SAVING) break;
    site.put('o', ...next.cells);
    shortCuts.push(next);
  }
  if (shortCuts.length < FEWEST_LOOPS) throw new UnfitDraft('There are too few loops');
  return { keep, gate, safe, shortCuts };
}
