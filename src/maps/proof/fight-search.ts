import { furyIn } from '../../game/adventure/fight.ts';
import type { Fight, Run } from '../../game/adventure/run.ts';
import { type Move, movesWith } from '../../game/combat/move.ts';
import { BLOWS } from './actions.ts';
import type { Trial } from './trial.ts';

/** One way that a fight can have gone so far. */
interface Line {
  run: Run;
  fight: Fight;
  moves: Move[];
}

interface FightSearch {
  /** How many lines to follow from round to round. With no limit, finding no win proves that there is none. */
  width: number;
  /** Lets the hero choose the monster's draws too. Such a line is a bound, and cannot be played. */
  isLucky?: boolean;
}

/** The run, once for each move that the monster could have drawn in this round. */
export function withEveryDraw(trial: Trial, run: Run): Run[] {
  const { phase } = run;
  if (phase.kind !== 'fighting' || !trial.hasLuck) return [run];
  const habits = trial.world.monster(trial.world.wordAt(run.cell))?.habits ?? '';
  const isFurious = furyIn(trial.resume(run).journey, phase.round) > 0;
  // Attack is what a monster falls back on when a habit is not open to it.
  return movesWith(phase.foeCharges)
    .filter((move) => move === 'attack' || habits.includes(move.charAt(0).toUpperCase()))
    .filter((move) => move !== 'guard' || !isFurious)
    .map((intent) => ({ ...run, phase: { ...phase, intent } }));
}

/** Drops each line that another matches or beats in both fighters' health, with the same charges. */
function unbeaten(lines: Line[]): Line[] {
  const weakestFoe = new Map<string, number>();
  lines.sort((a, b) => b.run.health - a.run.health || a.fight.foeHealth - b.fight.foeHealth);
  return lines.filter(({ fight: { charges, foeCharges, foeHealth } }) => {
    const key = `${charges} ${foeCharges}`;
    if (foeHealth >= (weakestFoe.get(key) ?? Number.POSITIVE_INFINITY)) return false;
    weakestFoe.set(key, foeHealth);
    return true;
  });
}

function promiseOf({ run, fight }: Line): number {
  return 2 * run.health - fight.foeHealth + 3 * fight.charges;
}

/** The moves that win the run's fight with the most health left, found by playing ahead. */
export function searchFight(trial: Trial, start: Run, { width, isLucky = false }: FightSearch): Move[] | undefined {
  let best: { moves: Move[]; health: number } | undefined;
  let lines: Line[] = start.phase.kind === 'fighting' ? [{ run: start, fight: start.phase, moves: [] }] : [];
  while (lines.length > 0) {
    const next: Line[] = [];
    for (const line of lines) {
      for (const run of isLucky ? withEveryDraw(trial, line.run) : [line.run]) {
        for (const move of movesWith(line.fight.charges)) {
          const game = trial.resume(run);
          trial.play(game, BLOWS[move]);
          if (game.outcome === 'fallen') continue;
          const { phase, events, hero } = game.journey;
          const moves = [...line.moves, move];
          if (phase.kind === 'fighting') {
            next.push({ run: trial.save(game), fight: phase, moves });
            continue;
          }
          // Compared before the reward, as the lines that are still fighting have not had theirs.
          const health = hero.health - (events.find((event) => event.kind === 'refreshed')?.health ?? 0);
          if (!best || health > best.health) best = { moves, health };
        }
      }
    }
    lines = unbeaten(next.filter(({ run }) => !best || run.health > best.health))
      .sort((a, b) => promiseOf(b) - promiseOf(a))
      .slice(0, width);
  }
  return best?.moves;
}
