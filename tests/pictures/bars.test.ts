import { expect, it } from 'vitest';
import { createPainter } from '../../src/pictures/painter.ts';
import type { BoardScene } from '../../src/pictures/scene.ts';
import { countDistinct, decode, differsOnlyIn, type Pixels } from './pixels.ts';
import { board, caption } from './scenes.ts';

const painter = createPainter();
const LAST_LEVEL: Partial<BoardScene> = {
  title: caption('The Round Glacier'),
  tasks: { value: 3, max: 9 },
  pressure: { value: 1, max: 3 },
  ammo: 44,
  keys: 44,
  score: 44_444,
};
const paint = (changes: Partial<BoardScene> = {}): Promise<Pixels> =>
  decode(painter.board(board({ ...LAST_LEVEL, ...changes })));

it.each<[string, Partial<BoardScene>, number, number]>([
  ['health', { health: { value: 888, max: 888 } }, 0, 168],
  ['stamina', { stamina: { value: 100, max: 100 } }, 168, 289],
  ['ammo', { ammo: 0 }, 289, 369],
  ['keys', { keys: 0 }, 369, 449],
  ['the score', { score: 0 }, 449, 576],
])('keeps %s in its own compartment', async (_, changes, left, right) => {
  expect(differsOnlyIn(await paint(), await paint(changes), { x: left, y: 496, width: right - left, height: 56 })).toBe(
    true,
  );
});

it('shows the last digit of every count', async () => {
  const changes = [{}, { ammo: 40 }, { keys: 40 }, { score: 44_440 }, { keys: 444 }, { keys: 440 }];
  const pictures = changes.map((change) => painter.board(board({ ...LAST_LEVEL, ...change })));
  expect(countDistinct(await Promise.all(pictures))).toBe(changes.length);
});

it('lights one flame for each step of pressure', async () => {
  for (const value of [0, 1, 2]) {
    const [lower, higher] = [
      await paint({ pressure: { value, max: 3 } }),
      await paint({ pressure: { value: value + 1, max: 3 } }),
    ];
    expect(differsOnlyIn(lower, higher, { x: 384 + 24 * value, y: 0, width: 44, height: 48 })).toBe(true);
  }
});

it.each([1, 4, 6, 9])('shows the title to its last letter beside pressure and %i tasks', async (max) => {
  const titled = (text: string): Promise<Pixels> => paint({ title: caption(text), tasks: { value: 0, max } });
  const [first, second] = [await titled('The Round Glacier'), await titled('The Round Glaciek')];
  expect(differsOnlyIn(first, second, { x: 240, y: 0, width: 70, height: 48 })).toBe(true);
});
