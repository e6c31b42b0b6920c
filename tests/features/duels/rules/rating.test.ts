import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rateDuel, ratingAfter, UNRATED } from '../../../../src/features/duels/rules/rating.ts';

const WEEK = 7 * 24 * 3_600_000;
const SCALE = 173.7178;
const rating = (value, deviation) => ({ ...UNRATED, value, deviation });
const won = { round: 5, result: { winner: 0, by: 'fall' } };
const valuesAfter = (...terms) => rateDuel(...terms, 0).after.map(({ value }) => Math.round(value));

/** Glickman's formulas for one rating period, less the change of volatility, which is too small to show. */
function glicko2(me, games) {
  let [information, surprise] = [0, 0];
  for (const [them, score] of games) {
    const g = 1 / Math.sqrt(1 + (3 * (them.deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp((-g * (me.value - them.value)) / SCALE));
    information += g ** 2 * expected * (1 - expected);
    surprise += g * (score - expected);
  }
  const variance = 1 / (1 / ((me.deviation / SCALE) ** 2 + me.volatility ** 2) + information);
  return { value: me.value + SCALE * variance * surprise, deviation: SCALE * Math.sqrt(variance) };
}

const near = ({ value, deviation }) => ({ value: expect.closeTo(value, 1), deviation: expect.closeTo(deviation, 1) });

describe('Glicko-2', () => {
  test("the formulas of these tests give the figures of Glickman's worked example", () => {
    const games = [
      [rating(1400, 30), 1],
      [rating(1550, 100), 0],
      [rating(1700, 300), 0],
    ];
    expect(glicko2(rating(1500, 200), games)).toEqual(near({ value: 1464.06, deviation: 151.52 }));
  });

  test('any one game agrees with them', () => {
    const anyRating = fc
      .tuple(fc.integer({ min: 1000, max: 2000 }), fc.integer({ min: 50, max: 350 }))
      .map((each) => rating(...each));
    fc.assert(
      fc.property(anyRating, anyRating, fc.constantFrom(0, 0.5, 1), (me, them, score) => {
        expect(ratingAfter(me, them, score, 1, 0)).toMatchObject(near(glicko2(me, [[them, score]])));
      }),
    );
  });

  test('a first game moves two newcomers 162 points, and a draw not at all', () => {
    const { after, discount } = rateDuel(won, [UNRATED, UNRATED], 0, 0);
    expect(after).toMatchObject([
      { ...near({ value: 1662.31, deviation: 290.32 }), wins: 1, losses: 0 },
      { ...near({ value: 1337.69, deviation: 290.32 }), wins: 0, losses: 1 },
    ]);
    expect(discount).toBeUndefined();
    const drawn = rateDuel({ round: 15, result: { by: 'points' } }, [UNRATED, UNRATED], 0, 0);
    expect(drawn.after).toMatchObject([0, 1].map(() => ({ value: 1500, wins: 0, draws: 1, losses: 0 })));
  });

  test('an idle rating grows less certain by the week, but never past a newcomer', () => {
    const deviationAfter = (weeks) =>
      ratingAfter({ ...rating(1500, 60), playedAt: 0 }, UNRATED, 1, 0, weeks * WEEK).deviation;
    expect([0.9, 52, 5000].map(deviationAfter)).toEqual([60, expect.closeTo(96.17, 1), 350]);
  });
});

describe('farming', () => {
  const settled = [rating(1500, 150), rating(1500, 150)];

  test('each recent game between a pair halves the next', () => {
    const gains = [0, 1, 2].map((games) => rateDuel(won, settled, games, 0).after[0].value - 1500);
    expect(gains).toEqual([1, 2, 4].map((divisor) => expect.closeTo(gains[0] / divisor)));
    expect(rateDuel(won, settled, 1, 0).discount).toBe('repeated');
  });

  test.each([
    ['yield', 1],
    ['forfeit', 2],
  ])('a %s in round %i costs the loser in full and pays nothing; a round later it pays', (by, round) => {
    const [winner, loser] = valuesAfter(won, settled, 0);
    expect(valuesAfter({ round, result: { winner: 0, by } }, settled, 0)).toEqual([1500, loser]);
    expect(valuesAfter({ round: round + 1, result: { winner: 0, by } }, settled, 0)).toEqual([winner, loser]);
  });

  test('fifty fresh accounts lift nobody past 1700', () => {
    let farmer = UNRATED;
    for (let account = 0; account < 50; account++) [farmer] = rateDuel(won, [farmer, UNRATED], 0, 0).after;
    expect(farmer.value).toBe(1700);
  });

  test('a chain of fresh accounts, each beating the one before, lifts nobody past 1700', () => {
    const yielded = { round: 2, result: { winner: 0, by: 'yield' } };
    const chain = [UNRATED];
    for (let link = 0; link < 5; link++) chain.push(rateDuel(yielded, [UNRATED, chain[link]], 0, 0).after[0]);
    expect(chain.map(({ value }) => Math.round(value))).toEqual([1500, 1662, 1700, 1700, 1700, 1700]);
    expect(valuesAfter(won, [UNRATED, rating(1338, 290)], 0)[0]).toBe(1538);
  });

  test('beating a newcomer never costs rating, losing to one does, and a settled opponent pays in full', () => {
    const veteran = rating(1900, 100);
    expect(rateDuel(won, [veteran, UNRATED], 0, 0)).toMatchObject({
      after: [{ value: 1900 }, {}],
      discount: 'provisional',
    });
    expect(valuesAfter(won, [UNRATED, veteran], 0)[1]).toBeLessThan(1900);
    expect(valuesAfter(won, [veteran, settled[0]], 0)[0]).toBeGreaterThan(1900);
  });
});
