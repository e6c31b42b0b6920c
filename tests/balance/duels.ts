import { MOVES } from '../../src/engine/combat/move.ts';
import { HERO_CLASSES } from '../../src/engine/entities/sheet.ts';
import { Random } from '../../src/engine/random.ts';
import { choose } from '../../src/features/duels/rules/duel.ts';
import { type Figures, percent } from './figures.ts';
import { atRandom, cyclesOf, cycling, ONE_TRACK, PAIRINGS, partnerWinRate, standardDuel } from './sparring.ts';
import { solveDuel } from './strong-play.ts';

const DUELS = 4000;
const BOUTS = 200;
const BOUTS_A_CYCLE = { fresh: 5, repeated: 20 };
const CYCLES = [...cyclesOf(2), ...cyclesOf(3)];
/** Over three standard errors of a rate measured on that many duels. */
const SAMPLING_ERROR = 0.025;

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const nameOf = (classes) => classes.map(capitalised).join(' v ');
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Plays the solved strategies through the game's own `choose`, which checks the solver against the real rules. */
function playOut(classes, solution) {
  const random = new Random(...classes);
  const played = Object.fromEntries(MOVES.map((move) => [move, 0]));
  const ends = Array.from({ length: DUELS }, () => {
    let duel = standardDuel(classes);
    while (!duel.result) {
      const moves = [0, 1].map((seat) => solution.move(duel, seat, random));
      // Once the outcome is certain, the loser's moves are all as good as each other and say nothing of the game.
      if (Math.abs(solution.valueOf(duel) - 0.5) < 0.499) for (const move of moves) played[move]++;
      duel = choose(choose(duel, 0, moves[0]), 1, moves[1]);
    }
    return duel;
  });
  const total = Object.values(played).reduce((sum, count) => sum + count);
  return {
    score: mean(ends.map(({ result }) => 1 - (result.winner ?? 0.5))),
    rounds: mean(ends.map(({ round }) => round)),
    shares: MOVES.map((move) => played[move] / total),
  };
}

function strongPlayRow(figures: Figures, classes, solution) {
  const name = nameOf(classes);
  const value = solution.valueOf(standardDuel(classes));
  const { score, rounds, shares } = playOut(classes, solution);
  return [
    name,
    figures.bounded(`${name}, solved,`, value, [0.46, 0.54]),
    figures.bounded(`${name}, played out,`, score, [value - SAMPLING_ERROR, value + SAMPLING_ERROR]),
    rounds.toFixed(1),
    ...shares.map(percent),
  ];
}

function oneTrackRow(figures: Figures, classes) {
  const rates = Object.entries(ONE_TRACK).map(([habit, player]) =>
    figures.bounded(
      `The partner against ${habit}, ${nameOf(classes)},`,
      partnerWinRate(classes, player, BOUTS),
      [0.8, 1],
    ),
  );
  return [nameOf(classes), ...rates];
}

function variedRow(figures: Figures, classes, solution) {
  const name = nameOf(classes);
  const strong = partnerWinRate(classes, (duel, random) => solution.move(duel, 0, random), BOUTS);
  const againstCycles = (bouts, options) =>
    CYCLES.map((moves) => partnerWinRate(classes, cycling(moves), bouts, options));
  const repeated = Math.min(...againstCycles(BOUTS_A_CYCLE.repeated, { remembers: true }));
  return [
    name,
    figures.bounded(`The partner against strong play, ${name},`, strong, [0.25, 0.6]),
    percent(partnerWinRate(classes, atRandom, BOUTS)),
    percent(mean(againstCycles(BOUTS_A_CYCLE.fresh))),
    figures.bounded(`The partner against the best repeated cycle, ${name},`, repeated, [0.7, 1]),
  ];
}

export function duels(figures: Figures) {
  const solutions = new Map(PAIRINGS.map((classes) => [classes, solveDuel(standardDuel(classes))]));
  const unordered = PAIRINGS.filter(([first, second]) => HERO_CLASSES.indexOf(first) <= HERO_CLASSES.indexOf(second));
  figures.table(
    "Strong play: the first class's win rate, and how often each move is played",
    ['Pairing', 'Solved', 'Played out', 'Rounds', ...MOVES.map(capitalised)],
    unordered.map((classes) => strongPlayRow(figures, classes, solutions.get(classes))),
  );
  figures.table(
    "The sparring partner's win rate against a stranger who always plays one move",
    ['Player v partner', ...Object.keys(ONE_TRACK)],
    PAIRINGS.map((classes) => oneTrackRow(figures, classes)),
  );
  figures.table(
    "The sparring partner's win rate against players who vary",
    ['Player v partner', 'Strong play', 'Random', 'Cycles, first bout', 'Best cycle, repeated'],
    PAIRINGS.map((classes) => variedRow(figures, classes, solutions.get(classes))),
  );
}
