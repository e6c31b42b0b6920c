import { describe, expect, it } from 'vitest';
import type { Position } from '../../src/engine/run/geometry.ts';
import { CYAN } from '../../src/pictures/drawing/palette.ts';
import type { Box } from '../../src/pictures/drawing/pen.ts';
import { createPainter } from '../../src/pictures/painter.ts';
import type { BoardScene, Impact } from '../../src/pictures/scene.ts';
import { changedPixels, countDistinct, decode, differsOnlyIn, distance, type Pixels } from './pixels.ts';
import { board, cellsOf, SMALL_MAP } from './scenes.ts';

const painter = createPainter();
const HERO = { x: 4, y: 3 };
const FACE: Box = { x: 280, y: 252, width: 14, height: 14 };
const filled = (symbol: string): BoardScene['cells'] => cellsOf(Array<string>(7).fill(symbol.repeat(9)));
const paint = (changes: Partial<BoardScene> = {}): Promise<Pixels> =>
  decode(painter.board(board({ cells: filled('.'), ...changes })));
const cell = (x: number, y: number): Box => ({ x: x * 64, y: 48 + y * 64, width: 64, height: 64 });
const middleOf = (x: number, y: number): Box => ({ x: x * 64 + 12, y: y * 64 + 56, width: 40, height: 40 });
const row = (...columns: number[]): Position[] => columns.map((x) => ({ x, y: HERO.y }));

/** The columns of the hero's row whose middles have changed. */
async function changedColumns(changes: Partial<BoardScene>): Promise<number[]> {
  const [plain, changed] = [await paint(), await paint(changes)];
  return [0, 1, 2, 3, 5, 6, 7, 8].filter((x) => changedPixels(plain, changed, middleOf(x, HERO.y)).length > 20);
}

describe('movers', () => {
  const kinds = ['wisp', 'prowler', 'spitter', 'spit'] as const;

  it('each look different', async () => {
    const scenes = kinds.map((kind) => board({ movers: [{ kind, at: { x: 2, y: 3 } }] }));
    expect(countDistinct(await Promise.all(scenes.map(painter.board)))).toBe(kinds.length);
  });

  it.each(kinds)('mark the cell that a %s enters next, also across an edge', async (kind) => {
    const heading = (from: number, to: number): Promise<number[]> =>
      changedColumns({ movers: [{ kind, at: { x: from, y: 3 }, next: { at: { x: to, y: 3 }, direction: 'east' } }] });
    expect(await heading(1, 2)).toEqual([1, 2]);
    expect(await heading(8, 0)).toEqual([0, 8]);
  });

  it('show a wisp over fog', async () => {
    const pixels = await paint({ cells: filled('?'), movers: [{ kind: 'wisp', at: { x: 1, y: 1 } }] });
    expect(distance(pixels.mean({ x: 92, y: 136, width: 8, height: 6 }), CYAN)).toBeLessThan(40);
  });

  it("show both a prowler in the hero's cell and the hero's face", async () => {
    const [alone, together] = [await paint(), await paint({ movers: [{ kind: 'prowler', at: HERO }] })];
    expect(changedPixels(alone, together, FACE)).toEqual([]);
    expect(changedPixels(alone, together, cell(4, 3)).length).toBeGreaterThan(500);
  });

  it.each([
    [
      { x: 12, y: 0 },
      { x: 496, y: 228, width: 80, height: 80 },
    ],
    [
      { x: 0, y: -9 },
      { x: 248, y: 48, width: 80, height: 80 },
    ],
    [
      { x: -9, y: 7 },
      { x: 0, y: 412, width: 80, height: 80 },
    ],
  ])('point from the edge to a wisp at %j', async (wispOffset, box) => {
    expect(differsOnlyIn(await paint(), await paint({ wispOffset }), box)).toBe(true);
  });
});

describe('a shot', () => {
  it('marks the cells that it passed and no others, also across an edge', async () => {
    expect(await changedColumns({ shot: { direction: 'east', trail: row(5, 6) } })).toEqual([5, 6]);
    expect(await changedColumns({ shot: { direction: 'west', trail: row(3, 2, 1, 0, 8) } })).toEqual([0, 1, 2, 3, 8]);
  });

  it('raises dust when it goes nowhere', async () => {
    expect(await changedColumns({ shot: { direction: 'west', trail: [] } })).toEqual([3]);
  });
});

it.each(['catch', 'collision'] as const)('the hero flashes in a %s', async (kind) => {
  const flashing = await paint({ impacts: [{ kind, what: 'wisp', at: HERO }] });
  expect(distance(flashing.mean(FACE), (await paint()).mean(FACE))).toBeGreaterThan(15);
});

it('a seam in mid-view leaves the cells beside it clear', async () => {
  const plain = await paint({ cells: filled('H') });
  const across = await paint({ cells: filled('H'), wraps: { east: 1, west: 2 } });
  const down = await paint({ cells: filled('H'), wraps: { south: 0, north: 1 } });
  expect(differsOnlyIn(plain, across, { x: 112, y: 48, width: 32, height: 448 })).toBe(true);
  expect(differsOnlyIn(plain, down, { x: 0, y: 96, width: 576, height: 32 })).toBe(true);
  for (const x of [1, 2]) expect(changedPixels(plain, across, middleOf(x, 5))).toEqual([]);
});

describe.each([
  ['a large map', filled('.'), [0, 4, 8], [0, 1, 3, 6]],
  ['an enlarged map', cellsOf(SMALL_MAP), [2, 5], [2, 3, 4]],
])('on %s, notices', (_, cells, columns, rows) => {
  it.each(columns.flatMap((x) => rows.map((y) => ({ x, y }))))(
    'cover neither one another nor a hero at %j',
    async (at) => {
      const hero = { class: 'wizard', state: 'well', at } as const;
      const caught: Impact = { kind: 'catch', what: 'wisp', at };
      const additions: Partial<BoardScene>[] = [
        { impacts: [caught] },
        { banner: 'Victory' },
        { cheer: 'Sharpshooter: 10 in a row!' },
        { impacts: [{ ...caught, points: '+250' }] },
        { flash: { text: '+15 stamina', tone: 'gain' } },
      ];
      // The hero's own pixels are those that change with the class.
      let scene: Partial<BoardScene> = { cells, hero, ...additions[0] };
      let before = await paint(scene);
      const covered = new Set(changedPixels(before, await paint({ ...scene, hero: { ...hero, class: 'queen' } })));
      for (const addition of additions.slice(1)) {
        scene = { ...scene, ...addition };
        const after = await paint(scene);
        const added = changedPixels(before, after);
        expect(added.length).toBeGreaterThan(500);
        expect(added.filter((pixel) => covered.has(pixel))).toEqual([]);
        for (const pixel of added) covered.add(pixel);
        before = after;
      }
    },
  );
});
