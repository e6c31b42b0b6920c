import { beforeAll, describe, expect, it, vi } from 'vitest';
import { THEMES } from '../../src/engine/run/blueprint.ts';
import { createPainter, type Painter } from '../../src/pictures/painter.ts';
import { seemIdle } from './idle.ts';
import { countDistinct, decode } from './pixels.ts';
import { board, cellsOf, contender, fight, OGRE, overview, SMALL_MAP } from './scenes.ts';

const jobs = THEMES.flatMap((theme) => [
  (painter: Painter) => painter.board(board({ theme })),
  (painter: Painter) => painter.board(board({ theme, cells: cellsOf(SMALL_MAP), banner: 'Victory' })),
  (painter: Painter) => painter.fight(fight({ theme })),
  (painter: Painter) => painter.overview(overview(20, 12, { theme, wrap: true })),
  (painter: Painter) => painter.overview(overview(200, 30, { theme })),
]);

/** A painter with none of the sprites that earlier tests baked. */
async function coldPainter(): Promise<Painter> {
  vi.resetModules();
  return (await import('../../src/pictures/painter.ts')).createPainter();
}

seemIdle();

describe('the painter', () => {
  const oneByOne: Buffer[] = [];
  beforeAll(async () => {
    const patient = await coldPainter();
    for (const job of jobs.toReversed()) oneByOne.unshift(await job(patient));
  });

  it('makes JPEGs of boards and fights, and PNGs of overviews', async () => {
    const painter = createPainter();
    expect((await painter.board(board())).toString('hex', 0, 3)).toBe('ffd8ff');
    expect((await painter.fight(fight())).toString('hex', 0, 3)).toBe('ffd8ff');
    expect((await painter.overview(overview(4, 3))).toString('latin1', 1, 4)).toBe('PNG');
    expect(await decode(painter.board(board()))).toMatchObject({ width: 576, height: 552 });
    expect(await decode(painter.fight(fight()))).toMatchObject({ width: 576, height: 320 });
  });

  it('gives the same bytes for a scene, whatever was painted before it or is painted beside it', async () => {
    expect(countDistinct(oneByOne)).toBe(jobs.length);

    const busy = await coldPainter();
    const allAtOnce = await Promise.all([...jobs, ...jobs].map((job) => job(busy)));
    const strays = allAtOnce.filter((picture, index) => !oneByOne[index % jobs.length]?.equals(picture));
    expect(strays.length).toBe(0);
  });

  it('gives the same bytes once it is prepared, and while it prepares', async () => {
    const painter = await coldPainter();
    const preparing = painter.prepare([{ monster: OGRE }]);
    const during = await Promise.all(jobs.slice(0, 3).map((job) => job(painter)));
    await preparing;
    const after = await Promise.all(jobs.map((job) => job(painter)));
    expect(during.every((picture, index) => oneByOne[index]?.equals(picture))).toBe(true);
    expect(after.every((picture, index) => oneByOne[index]?.equals(picture))).toBe(true);
  });

  it('finds icons at both ends of the set, and one that is named like a field of its file', async () => {
    const painter = createPainter();
    const rights = ['3d-glasses', 'zipper', 'hidden'].map((icon) =>
      contender({ looks: { monster: { ...OGRE, icon } } }),
    );
    expect(countDistinct(await Promise.all(rights.map((right) => painter.fight(fight({ right })))))).toBe(3);
  });

  it('names an icon that does not exist, and paints on afterwards', async () => {
    const painter = createPainter();
    const before = await painter.fight(fight());
    const right = contender({ looks: { monster: { icon: 'no-such-icon', light: '#ffffff', dark: '#000000' } } });
    for (let attempt = 0; attempt < 5; attempt++) {
      await expect(painter.fight(fight({ right }))).rejects.toThrow('no-such-icon');
    }
    expect((await painter.fight(fight())).equals(before)).toBe(true);
  });
});
