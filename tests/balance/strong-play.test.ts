import { expect, test } from 'vitest';
import { Figures } from './figures.ts';
import { solveMatrixGame } from './matrix-game.ts';
import { standardDuel } from './sparring.ts';
import { solveDuel } from './strong-play.ts';

test('a matrix game with a known answer', () => {
  const { value, mixes } = solveMatrixGame([
    [1, 0],
    [0.25, 0.5],
    [0, 0],
  ]);
  expect(value).toBeCloseTo(0.4);
  expect(mixes).toEqual(
    [
      [0.2, 0.8, 0],
      [0.4, 0.6],
    ].map((mix) => mix.map((share) => expect.closeTo(share))),
  );
});

test('Warrior v Wizard is worth 51.9% under strong play', () => {
  const duel = standardDuel(['warrior', 'wizard']);
  expect(solveDuel(duel).valueOf(duel)).toBeCloseTo(0.519, 3);
});

test('a figure outside its bounds, or no figure at all, is a breach', () => {
  const figures = new Figures();
  const cells = [0.5, 0.55, Number.NaN].map((value) => figures.bounded('It', value, [0.46, 0.54]));
  expect(cells).toEqual(['50.0%', '55.0% (!)', 'NaN% (!)']);
  expect(figures.breaches).toEqual(['It is 55.0%, outside 46.0% to 54.0%.', 'It is NaN%, outside 46.0% to 54.0%.']);
});
