import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inspectMap } from '../../src/maps/inspect.ts';
import { CLASSIC, read, suggestions } from './read-file.ts';

// Other people's maps cannot be kept in this repository. MAP_CORPUS names a folder of them, holding `grids/` and
// `tiled/`, each with an `expected.json`.
const corpus = process.env.MAP_CORPUS;
const bytesOf = (folder, name) => readFileSync(join(corpus, folder, name));
const expectedIn = (folder) => (corpus ? JSON.parse(bytesOf(folder, 'expected.json')) : []);

describe.runIf(corpus)('the corpus', () => {
  const grids = expectedIn('grids');

  it.each(Object.entries(grids))('grids/%s', (name, { verdict, cells, sameAs, says = [], line, withLegend }) => {
    const reading = read(bytesOf('grids', name));
    const expectedCells = sameAs ? grids[sameAs].cells : cells;
    if (expectedCells) expect(reading.cells).toEqual(expectedCells);
    expect(reading.blueprint === undefined).toBe(verdict === 'invalid');
    if (verdict === 'invalid') for (const words of says) expect(reading.messages.join('\n')).toContain(words);
    if (line) expect(reading.problems[0].line).toBe(line);
    if (withLegend) {
      const legend = Object.fromEntries(withLegend.split(',').map((pair) => pair.split('=')));
      expect(read(bytesOf('grids', name), legend).blueprint?.cells).toEqual(CLASSIC);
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

    it('gets its walls, and becomes a map by taking the suggestions', () => {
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
      expect(read(bytes, { ...answers, ...suggestions(read(bytes, answers)) }).errors).toEqual([]);
    });
  });
});
