import { Random } from '../../src/engine/random.ts';

const TASKS = ['crystal', 'goblin', 'crystal', 'riddle', 'rat'];

const filled = (side, wordAt) =>
  Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => wordAt(x, y)));

export const asText = (cells) => cells.map((row) => row.join(' ')).join('\n');

/** Puts the start and the castle in opposite corners, and tasks on rooms, which are the cells at even coordinates. */
function furnish(cells, tasks) {
  const random = new Random('tasks');
  const rooms = Math.ceil(cells.length / 2);
  for (let n = 0; n < tasks; n++)
    cells[2 * (random.roll(rooms) - 1)][2 * (random.roll(rooms) - 1)] = TASKS[n % TASKS.length];
  cells[0][0] = 'start';
  cells[2 * rooms - 2][2 * rooms - 2] = 'castle';
  return cells;
}

/** A field with scattered trees, and a camp in every square of six by six. */
export function openMap(side, tasks) {
  const wordAt = (x, y) => (x % 6 === 2 && y % 6 === 2 ? 'camp' : x % 4 === 3 && y % 6 === 3 ? 'wall' : 'o');
  return furnish(filled(side, wordAt), tasks);
}

/** A maze with one way between any two rooms, and a camp on every eighth step of each. */
export function mazeMap(side, tasks) {
  const random = new Random('maze');
  const cells = filled(side, (x, y) => (x + y === 0 ? 'o' : 'wall'));
  const trail = [[0, 0]];
  while (trail.length > 0) {
    const [x, y] = trail.at(-1);
    const onward = [
      [x + 2, y],
      [x - 2, y],
      [x, y + 2],
      [x, y - 2],
    ].filter(([a, b]) => cells[b]?.[a] === 'wall');
    if (onward.length === 0) {
      trail.pop();
      continue;
    }
    const [a, b] = onward[random.roll(onward.length) - 1];
    cells[(y + b) / 2][(x + a) / 2] = 'o';
    cells[b][a] = trail.length % 4 === 0 ? 'camp' : 'o';
    trail.push([a, b]);
  }
  return furnish(cells, tasks);
}
