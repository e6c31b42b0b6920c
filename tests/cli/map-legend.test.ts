import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatLegend, parseLegend } from '../../src/cli/map-legend.ts';

it.each([
  ['', {}],
  ['K=key,#=wall', { K: 'key', '#': 'wall' }],
  [' K = key , # = wall, ', { K: 'key', '#': 'wall' }],
  ['==wall,,=water', { '=': 'wall', ',': 'water' }],
  ['K=key,,=o,==wall', { K: 'key', ',': 'o', '=': 'wall' }],
  ['Tile Layer 1=wall,no tile=.', { 'Tile Layer 1': 'wall', 'no tile': '.' }],
  ['Rocks, big=wall,a=b=cave-troll', { 'Rocks, big': 'wall', 'a=b': 'cave-troll' }],
  ['x=1\\,y=2=wall,\\=water', { 'x=1,y=2': 'wall', '\\': 'water' }],
  ['K=key,K=door', { K: 'door' }],
])('reads %j', (text, legend) => {
  expect(parseLegend(text)).toEqual(legend);
});

it('keeps __proto__ as a key like any other', () => {
  expect(Object.entries(parseLegend('__proto__=wall'))).toEqual([['__proto__', 'wall']]);
});

it.each(['K', 'K=', '=wall', 'K=key,G', 'K:key'])('refuses %j', (text) => {
  expect(() => parseLegend(text)).toThrow('K=key,#=wall');
});

it('reads back whatever it suggests', () => {
  const key = fc
    .string({ unit: fc.constantFrom(...'=,# \\a.-"'), minLength: 1 })
    .filter((text) => text === text.trim());
  fc.assert(
    fc.property(fc.dictionary(key, fc.constantFrom('o', 'wall', 'cave-troll'), { noNullPrototype: true }), (legend) => {
      expect(parseLegend(formatLegend(legend))).toEqual(legend);
    }),
  );
});
