import { describe, expect, it } from 'vitest';
import { conditionOf } from '../../src/core/screens/sheets.ts';
import { HERO_CLASSES } from '../../src/engine/entities/sheet.ts';
import { THEMES } from '../../src/engine/run/blueprint.ts';
import type { Box } from '../../src/pictures/drawing/pen.ts';
import { createPainter } from '../../src/pictures/painter.ts';
import type { BoardScene } from '../../src/pictures/scene.ts';
import { loadThemes } from '../../src/pictures/themes.ts';
import { countDistinct, decode, differsOnlyIn, distance, type Pixels } from './pixels.ts';
import { board, caption, cellsOf, SMALL_MAP, TILES } from './scenes.ts';

const painter = createPainter();
const themes = loadThemes();
const paint = (changes: Partial<BoardScene> = {}): Promise<Pixels> => decode(painter.board(board(changes)));
const middleOf = (x: number, y: number): Box => ({ x: x * 64 + 20, y: y * 64 + 64, width: 24, height: 24 });
const field = (firstRow: string): string[] => [firstRow, ...Array<string>(6).fill('.........')];

describe.each(THEMES)('a board in the %s', (theme) => {
  const { ground, water, fog } = themes[theme];

  it("shows ground, water and fog in the theme's colours, and dims what is remembered", async () => {
    const pixels = await paint({ theme, cells: cellsOf(field('....~~??.'), 2) });
    const brightness = (box: Box): number => pixels.mean(box).reduce((sum, value) => sum + value);
    expect(distance(pixels.mean(middleOf(8, 6)), ground.light)).toBeLessThan(20);
    expect(distance(pixels.mean(middleOf(4, 0)), water.surface)).toBeLessThan(30);
    expect(distance(pixels.mean(middleOf(6, 0)), fog.body)).toBeLessThan(12);
    expect(brightness(middleOf(0, 6))).toBeLessThan(0.8 * brightness(middleOf(8, 6)));
  });

  it('sets a small map in a landscape that is neither fog nor ground', async () => {
    const pixels = await paint({ theme, cells: cellsOf(SMALL_MAP) });
    const outside = pixels.mean(middleOf(0, 3));
    expect(distance(outside, fog.body)).toBeGreaterThan(25);
    expect(distance(outside, ground.light)).toBeGreaterThan(25);
  });
});

describe('a board', () => {
  it('draws every tile differently', async () => {
    const scenes = Object.keys(TILES).map((symbol) => board({ cells: cellsOf(field(`.${symbol}.......`)) }));
    expect(countDistinct(await Promise.all(scenes.map(painter.board)))).toBe(scenes.length);
  });

  it('draws every hero in every state differently', async () => {
    const heroes = HERO_CLASSES.flatMap((heroClass) =>
      (['well', 'low', 'fallen', 'victorious'] as const).map((state) => ({
        class: heroClass,
        state,
        at: { x: 4, y: 3 },
      })),
    );
    const looks = await Promise.all(heroes.map(async (hero) => (await paint({ hero })).mean(middleOf(4, 3)).join()));
    expect(new Set(looks).size).toBe(heroes.length);
  });

  it('centres and enlarges a small map, wherever the scene puts it', async () => {
    const shifted = cellsOf(SMALL_MAP).map((row) => ['outside' as const, ...row.slice(0, -1)]);
    const first = await paint({ cells: cellsOf(SMALL_MAP) });
    const second = await paint({ cells: shifted, hero: { class: 'warrior', state: 'well', at: { x: 5, y: 3 } } });
    const corner = { x: 100, y: 128, width: 12, height: 12 };
    expect(distance(first.mean(corner), themes.meadow.ground.light)).toBeLessThan(20);
    expect(distance(first.mean(corner), second.mean(corner))).toBeLessThan(2);
  });

  it('marks only the edge that wraps', async () => {
    const edge = { x: 548, y: 40, width: 28, height: 456 };
    expect(differsOnlyIn(await paint(), await paint({ wraps: { east: 8 } }), edge)).toBe(true);
  });

  it('glows red at low health', async () => {
    const pixels = await paint({ hero: { class: 'queen', state: 'low', at: { x: 4, y: 3 } } });
    const [red = 0, green = 0] = pixels.mean({ x: 0, y: 240, width: 3, height: 40 });
    expect(red).toBeGreaterThan(2 * green);
  });

  it('tells the fallen from a hero at zero, who is alive, and writes no health below zero', async () => {
    const withHealth = (value: number): Promise<Buffer> =>
      painter.board(
        board({
          health: { value, max: 50 },
          hero: { class: 'queen', state: conditionOf(value, 50), at: { x: 4, y: 3 } },
        }),
      );
    expect(countDistinct(await Promise.all([0, -7].map(withHealth)))).toBe(2);
    expect(countDistinct(await Promise.all([-7, -14].map(withHealth)))).toBe(1);
  });

  it('keeps thousands of tasks and a long title apart', async () => {
    const tasks = { value: 1234, max: 8888 };
    const long = await paint({ tasks, title: caption('W'.repeat(40)) });
    expect(differsOnlyIn(await paint({ tasks }), long, { x: 0, y: 0, width: 384, height: 48 })).toBe(true);
  });

  it('leaves the hero in view beneath a banner', async () => {
    for (const y of [0, 3, 6]) {
      const hero = { class: 'wizard', state: 'victorious', at: { x: 4, y } } as const;
      const [plain, bannered] = [await paint({ hero }), await paint({ hero, banner: 'Victory' })];
      expect(differsOnlyIn(plain, bannered, { x: 0, y: y < 3 ? 410 : 48, width: 576, height: 80 })).toBe(true);
    }
  });
});
