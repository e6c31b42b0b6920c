import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseLegend } from '../../src/cli/map-legend.ts';
import { inspectMap } from '../../src/maps/check/inspect.ts';
import { check } from './check-file.ts';
import { CLASSIC, read, suggestions } from './read-file.ts';

// Other people's maps cannot be kept in this repository. MAP_CORPUS names a folder of them, holding `grids/` and
// `tiled/`, each with an `expected.json`.
const corpus = process.env.MAP_CORPUS;
const bytesOf = (folder, name) => readFileSync(join(corpus, folder, name));
const expectedIn = (folder) => (corpus ? JSON.parse(bytesOf(folder, 'expected.json')) : []);

describe.runIf(corpus)('the corpus', () => {
  const grids = expectedIn('grids');

  it('has an expected result for every map', () => {
    const mapsIn = (folder) =>
      readdirSync(join(corpus, folder)).filter((name) => !/^\.|^expected\.json$|\.md$/.test(name));
    expect(mapsIn('grids').sort()).toEqual(Object.keys(grids).sort());
    expect(mapsIn('tiled').sort()).toEqual(
      expectedIn('tiled')
        .map(({ file }) => file)
        .sort(),
    );
  });

  it.each(Object.entries(grids))('grids/%s', (name, { verdict, cells, sameAs, says = [], line, withLegend }) => {
    const reading = check(bytesOf('grids', name));
    const expectedCells = sameAs ? grids[sameAs].cells : cells;
    if (expectedCells) expect(reading.cells).toEqual(expectedCells);
    expect(reading.verdict).toBe(verdict);
    for (const words of says) expect(reading.messages.join('\n')).toContain(words);
    if (line) expect(reading.problems[0].line).toBe(line);
    if (withLegend) {
      const answered = check(bytesOf('grids', name), parseLegend(withLegend));
      expect(answered).toMatchObject({ verdict: 'winnable', cells: CLASSIC });
    }
  });

  describe.each(expectedIn('tiled'))('tiled/$file', ({ file, orientation, rows, cols, layers, objects }) => {
    it('is inspected', () => {
      expect(inspectMap(bytesOf('tiled', file)).inspection).toMatchObject({
        orientation,
        rows,
        columns: cols,
        objects,
        layers: layers.map(({ name, visible, nonEmpty }) => ({ name, visible, tiles: nonEmpty })),
      });
    });

    it('gets its walls, and becomes winnable by taking the suggestions and mending', () => {
      const bytes = bytesOf('tiled', file);
      const first = read(bytes);
      if (orientation === 'hexagonal' || orientation === 'staggered') {
        expect(first.messages).toEqual([expect.stringContaining(orientation)]);
        return;
      }
      const walls = first.cells.flat().filter((word) => word === 'wall').length;
      for (const { nonEmpty } of layers.filter(({ name }) => /(?<!non)blocking|solid|collision/i.test(name))) {
        expect(walls).toBeGreaterThanOrEqual(nonEmpty - objects);
      }
      const answers = suggestions(first);
      const legend = { ...answers, ...suggestions(read(bytes, answers)) };
      const asDrawn = check(bytes, legend);
      expect(asDrawn.verdict).not.toBe('invalid');
      expect((asDrawn.isMendable ? check(bytes, legend, true) : asDrawn).verdict).toBe('winnable');
    });
  });
});
