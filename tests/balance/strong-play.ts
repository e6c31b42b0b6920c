import { chargesAfter, MOVES, movesWith } from '../../src/engine/combat/move.ts';
import { blowOf } from '../../src/engine/combat/round.ts';
import { embody } from '../../src/engine/entities/heroes.ts';
import type { Random } from '../../src/engine/random.ts';
import { type Duel, LAST_ROUND } from '../../src/features/duels/rules/duel.ts';
import { solveMatrixGame } from './matrix-game.ts';

/** Solves a duel backwards from its endings. A position's value is seat 0's chance to win, with a draw as half. */
export function solveDuel(start: Duel) {
  const fighters = start.sides.map(({ hero }) => embody(hero));
  const [max0, max1] = fighters.map(({ sheet }) => sheet.maxHealth);
  const blowsOf = (first, second) => {
    const stances = [first, second].map((move, seat) => ({ fighter: fighters[seat], move }));
    return [blowOf(stances[0], stances[1]), blowOf(stances[1], stances[0])];
  };
  const blows = Object.fromEntries(MOVES.map((a) => [a, Object.fromEntries(MOVES.map((b) => [b, blowsOf(a, b)]))]));
  const values = new Map<number, number>();

  function solve(round, health0, health1, charges0, charges1) {
    const payoff = (a, b) => {
      const [mine, theirs] = blows[a][b];
      const left0 = Math.min(max0, health0 + mine.healed - theirs.dealt);
      const left1 = Math.min(max1, health1 + theirs.healed - mine.dealt);
      if (left0 < 0 || left1 < 0 || round === LAST_ROUND) return (Math.sign(left0 - left1) + 1) / 2;
      return valueAt(round + 1, left0, left1, chargesAfter(a, charges0), chargesAfter(b, charges1));
    };
    return solveMatrixGame(movesWith(charges0).map((a) => movesWith(charges1).map((b) => payoff(a, b))));
  }

  function valueAt(round, health0, health1, charges0, charges1) {
    const key = (((round * 256 + health0) * 256 + health1) * 4 + charges0) * 4 + charges1;
    if (!values.has(key)) values.set(key, solve(round, health0, health1, charges0, charges1).value);
    return values.get(key);
  }

  const at = ({ round, sides: [a, b] }: Duel) => solve(round, a.health, b.health, a.charges, b.charges);
  return {
    valueOf: (duel: Duel) => at(duel).value,
    /** Draws a move from that seat's best mixed strategy. */
    move(duel: Duel, seat: number, random: Random) {
      const mix = at(duel).mixes[seat];
      let left = (random.between(0, 999_999) + 0.5) / 1_000_000;
      return movesWith(duel.sides[seat].charges).find((_, index) => {
        left -= mix[index];
        return left < 0;
      });
    },
  };
}
