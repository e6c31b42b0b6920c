import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STANDARD_SHEETS } from '../../../../src/engine/entities/heroes.ts';
import { beginDuel, choose, concede, duelSchema, timeOut } from '../../../../src/features/duels/rules/duel.ts';
import { STANDARD, tableRound, valuesOf } from './table.ts';

const MOVES = ['attack', 'guard', 'feint', 'power'];
const { warrior, wizard, queen } = STANDARD;

const duelOf = (...sheets) => beginDuel(sheets.map((sheet) => ({ name: sheet.class, sheet })));
const play = (duel, first, second) => choose(choose(duel, 0, first), 1, second);
const healthOf = (duel) => duel.sides.map(({ health }) => health);
const wounded = (duel, ...health) => ({
  ...duel,
  sides: duel.sides.map((side, seat) => ({ ...side, health: health[seat] })),
});

describe('a round', () => {
  test('the table of the tests gives the published check values', () => {
    expect(STANDARD_SHEETS).toEqual(STANDARD);
    expect(valuesOf(warrior, wizard)).toEqual({ A: 5, G: 13, F: 9, P: 20 });
    expect(valuesOf(wizard, warrior)).toEqual({ A: 11, G: 8, F: 10, P: 19 });
    expect(valuesOf(queen, warrior)).toEqual({ A: 2, G: 8, F: 15, P: 11 });
    expect(tableRound([queen, warrior], [50, 50], ['power', 'attack']).healed).toEqual([5, 0]);
  });

  test('every pair of moves between the standard sheets does what the table says', () => {
    const pairs = (items) => items.flatMap((first) => items.map((second) => [first, second]));
    for (const sheets of pairs([warrior, wizard, queen])) {
      for (const moves of pairs(MOVES)) {
        const { dealt, healed: offered, health } = tableRound(sheets, [50, 30], moves);
        // The first is at full health, so she can heal only what this round takes.
        const healed = [Math.min(offered[0], dealt[1]), offered[1]];
        expect(play(wounded(duelOf(...sheets), 50, 30), ...moves).sides).toMatchObject(
          [0, 1].map((seat) => ({
            health: health[seat],
            last: { move: moves[seat], dealt: dealt[seat], healed: healed[seat] },
          })),
        );
      }
    }
  });

  test('any duel follows the table to its end, whoever chooses first, and though it is saved each round', () => {
    const statistic = fc.integer({ min: 3, max: 18 });
    const sheet = fc
      .record({
        class: fc.constantFrom('warrior', 'wizard', 'queen'),
        strength: statistic,
        intelligence: statistic,
        armour: statistic,
        maxHealth: fc.integer({ min: 20, max: 200 }),
      })
      .filter((each) => each.class !== 'wizard' || each.armour <= 10);
    const move = fc.constantFrom(...MOVES);
    const script = fc.array(fc.tuple(move, move), { minLength: 15, maxLength: 15 });
    fc.assert(
      fc.property(fc.tuple(sheet, sheet), script, (sheets, rounds) => {
        let duel = duelOf(...sheets);
        let health = sheets.map(({ maxHealth }) => maxHealth);
        let charges = [1, 1];
        for (const [index, wanted] of rounds.entries()) {
          expect(duel.round).toBe(index + 1);
          expect(duel.result).toBeUndefined();
          const moves = wanted.map((each, seat) => (each === 'power' && charges[seat] === 0 ? 'guard' : each));
          const saved = duelSchema.parse(JSON.parse(JSON.stringify(choose(duel, 1, moves[1]))));
          duel = play(duel, ...moves);
          expect(choose(saved, 0, moves[0])).toEqual(duel);
          health = tableRound(sheets, health, moves).health;
          charges = charges.map((held, seat) => Math.min(2, held + ({ guard: 1, power: -1 }[moves[seat]] ?? 0)));
          expect(duel.sides).toMatchObject([0, 1].map((seat) => ({ health: health[seat], charges: charges[seat] })));
          if (Math.min(...health) < 0) break;
        }
        const winner = health[0] === health[1] ? undefined : Number(health[1] > health[0]);
        expect(duel.result).toEqual({ winner, by: Math.min(...health) < 0 ? 'fall' : 'points' });
      }),
    );
  });

  test('a choice is locked in, Power needs a charge, and a finished duel takes no move', () => {
    const duel = duelOf(warrior, wizard);
    expect(choose(choose(duel, 0, 'guard'), 0, 'feint')).toBe('chosen');
    expect(choose(play(duel, 'power', 'guard'), 0, 'power')).toBe('no-charge');
    expect(choose(concede(duel, 0), 1, 'attack')).toBe('over');
  });
});

describe('the end', () => {
  const attacksAt = (...health) => play(wounded(duelOf(warrior, wizard), ...health), 'attack', 'attack');

  test('a duellist at exactly 0 fights on, and one below has fallen', () => {
    expect(healthOf(attacksAt(11, 50))).toEqual([0, 45]);
    expect(attacksAt(11, 50).result).toBeUndefined();
    expect(attacksAt(10, 50).result).toEqual({ winner: 1, by: 'fall' });
  });

  test('when both fall the higher health wins, and equal health is a draw', () => {
    expect(attacksAt(10, 3).result).toEqual({ winner: 0, by: 'fall' });
    expect(attacksAt(10, 4).result).toEqual({ winner: undefined, by: 'fall' });
  });

  test("a Queen's healing can save her from the blow that lands with it", () => {
    const duel = play(wounded(duelOf(queen, warrior), 0, 50), 'power', 'attack');
    expect(healthOf(duel)).toEqual([0, 39]);
    expect(duel.result).toBeUndefined();
  });

  test('round 15 is played, and is the last', () => {
    let duel = duelOf(warrior, wizard);
    for (let round = 1; round < 15; round++) duel = play(duel, 'guard', 'guard');
    expect(duel.result).toBeUndefined();
    expect(play(duel, 'guard', 'guard')).toMatchObject({ round: 15, result: { winner: undefined, by: 'points' } });
    expect(play(duel, 'guard', 'feint')).toMatchObject({ round: 15, result: { winner: 1, by: 'points' } });
  });

  test('whoever yields loses, however far ahead', () => {
    expect(concede(wounded(duelOf(warrior, wizard), 50, 1), 0).result).toEqual({ winner: 1, by: 'yield' });
  });
});

describe('a time-out', () => {
  const start = duelOf(warrior, wizard);
  const missedBy = (duel, seat) => timeOut(choose(duel, 1 - seat, 'guard'), 'attack');

  test('plays the default for whoever is late, against the choice that was made', () => {
    expect(healthOf(missedBy(start, 1))).toEqual(tableRound([warrior, wizard], [50, 50], ['guard', 'attack']).health);
  });

  test('forfeits on the second miss in a row, with no blow struck', () => {
    const once = missedBy(start, 1);
    const twice = missedBy(once, 1);
    expect(twice.result).toEqual({ winner: 0, by: 'forfeit' });
    expect(healthOf(twice)).toEqual(healthOf(once));
  });

  test('is forgiven by a move in between', () => {
    expect(missedBy(play(missedBy(start, 1), 'guard', 'guard'), 1).result).toBeUndefined();
  });

  test('goes against whoever left first, and against both if they left together', () => {
    expect(timeOut(missedBy(start, 0), 'attack').result).toEqual({ winner: 1, by: 'forfeit' });
    expect(timeOut(timeOut(start, 'attack'), 'attack').result).toEqual({ winner: undefined, by: 'forfeit' });
  });
});
