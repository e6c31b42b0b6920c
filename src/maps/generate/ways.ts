import type { Random } from '../../engine/random.ts';
import type { Floor, Passage, Room } from './rooms.ts';
import { best, Misfit } from './site.ts';

const FEWEST_LOOPS = 2;
const MOST_LOOPS = 3;
/** The steps that a short cut has to save. */
const LEAST_SAVING = 6;

/** How the rooms are joined. */
export interface Ways {
  /** The castle's room, and the one passage into it. */
  keep: Room;
  gate: Passage;
  /** These join all other rooms, and nothing that hurts is put on them. */
  safe: Passage[];
  /** Each closes a loop. The one that saves most comes first. */
  shortCuts: Passage[];
}

export const passagesOf = ({ gate, safe, shortCuts }: Ways): Passage[] => [gate, ...safe, ...shortCuts];

/** Where a passage's door or guard stands. */
export const middle = ({ cells }: Passage): number => cells[Math.floor(cells.length / 2)] ?? 0;

function spanningTree(rooms: Room[], passages: Passage[]): Passage[] {
  const joined = new Set(rooms.slice(0, 1));
  const tree: Passage[] = [];
  while (joined.size < rooms.length) {
    const next = passages.find(({ rooms: [a, b] }) => joined.has(a) !== joined.has(b));
    if (!next) throw new Misfit('A room is cut off');
    for (const room of next.rooms) joined.add(room);
    tree.push(next);
  }
  return tree;
}

/** Digs one safe way to every room, then the short cuts that save the most steps. */
export function digWays({ site, rooms, passages }: Floor, random: Random): Ways {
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
  if (shortCuts.length < FEWEST_LOOPS) throw new Misfit('There are too few loops');
  return { keep, gate, safe, shortCuts };
}
