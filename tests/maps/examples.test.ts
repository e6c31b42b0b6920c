import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PLACE_WORDS } from '../../src/engine/run/blueprint.ts';
import { exportMap } from '../../src/maps/export.ts';
import { check } from './check-file.ts';
import { drawn, read } from './read-file.ts';

const DOCS = new URL('../../docs/', import.meta.url);
const guide = readFileSync(new URL('maps.md', DOCS), 'utf8');
const BROOK = drawn('start o water crystal / o wall water o / o rat o castle');

it.each(readdirSync(new URL('examples', DOCS)))('the example %s is winnable, and the guide links to it', (name) => {
  const { blueprint, verdict } = check(readFileSync(new URL(`examples/${name}`, DOCS)));
  expect(verdict).toBe('winnable');
  if (name.startsWith('brook.')) expect(blueprint.cells).toEqual(BROOK);
  expect(read(exportMap(blueprint)).blueprint).toEqual(blueprint);
  expect(guide).toContain(`(examples/${name})`);
});

it('the guide explains every place word', () => {
  expect(PLACE_WORDS.filter((word) => !guide.includes(`\`${word}\``))).toEqual([]);
});
