import { MOVES, movesWith } from '../../src/engine/combat/move.ts';
import { STANDARD_SHEETS } from '../../src/engine/entities/heroes.ts';
import { HERO_CLASSES } from '../../src/engine/entities/sheet.ts';
import { Random } from '../../src/engine/random.ts';
import { beginDuel } from '../../src/features/duels/rules/duel.ts';
import { learn } from '../../src/features/duels/rules/habits.ts';
import { sparRound } from '../../src/features/duels/rules/partner.ts';

export const PAIRINGS = HERO_CLASSES.flatMap((first) => HERO_CLASSES.map((second) => [first, second]));

export const standardDuel = (classes) => beginDuel(classes.map((name) => ({ name, sheet: STANDARD_SHEETS[name] })));

const powerOr = (other) => (duel) => (duel.sides[0].charges > 0 ? 'power' : other);

/** Players who never vary. Power cannot be played without a charge, so each stand-in for it is tried. */
export const ONE_TRACK = {
  Attack: () => 'attack',
  Guard: () => 'guard',
  Feint: () => 'feint',
  'Power/Attack': powerOr('attack'),
  'Power/Guard': powerOr('guard'),
  'Power/Feint': powerOr('feint'),
};

export const atRandom = (duel, random) => random.pick(movesWith(duel.sides[0].charges));

/** Goes round and round a list of moves, and Guards where it has no charge for a Power. */
export const cycling = (moves) => (duel) => {
  const move = moves[(duel.round - 1) % moves.length];
  return move === 'power' ? powerOr('guard')(duel) : move;
};

/** Every cycle of this length that holds more than one kind of move. */
export function cyclesOf(length) {
  let cycles = [[]];
  for (let step = 0; step < length; step++) cycles = cycles.flatMap((cycle) => MOVES.map((move) => [...cycle, move]));
  return cycles.filter((cycle) => new Set(cycle).size > 1);
}

/** The share of bouts that the partner wins outright. It meets the player as a stranger each time, unless it `remembers`. */
export function partnerWinRate(classes, player, bouts, { remembers = false } = {}) {
  let habits = {};
  let wins = 0;
  for (let bout = 0; bout < bouts; bout++) {
    if (!remembers) habits = {};
    const random = new Random('player', ...classes, bout);
    let duel = standardDuel(classes);
    while (!duel.result) {
      const move = player(duel, random);
      const next = sparRound(duel, move, habits, new Random(...classes, bout, duel.round));
      habits = learn(habits, duel.sides[0], move);
      duel = next;
    }
    wins += Number(duel.result.winner === 1);
  }
  return wins / bouts;
}
