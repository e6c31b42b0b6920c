import { MOVES, type Move, movesWith } from '../../../engine/combat/move.ts';
import { habitsIn } from '../../../engine/run/fight.ts';
import type { Fight, RunState } from '../../../engine/run/run-state.ts';
import { heroIn, sideIn } from '../../../engine/run/solo.ts';
import { BLOWS } from './actions.ts';
import type { Trial } from './trial.ts';

/** One way that a fight can have gone so far. */
interface Line {
  saved: RunState;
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
export function withEveryDraw(trial: Trial, saved: RunState): RunState[] {
  const { phase } = saved;
  if (phase.kind !== 'fighting' || !trial.hasLuck) return [saved];
  const habits = habitsIn(trial.resume(saved).run, phase.round, phase.foeCharges);
  return MOVES.filter((move) => move === 'attack' || habits.includes(move)).map((intent) => ({
    ...saved,
    phase: { ...phase, intent },
  }));
}

/** Drops each line that another matches or beats in both fighters' health, with the same charges. */
function unbeaten(lines: Line[]): Line[] {
  const weakestFoe = new Map<string, number>();
  lines.sort((a, b) => heroIn(b.saved).health - heroIn(a.saved).health || a.fight.foeHealth - b.fight.foeHealth);
  return lines.filter(({ fight }) => {
    const { foeCharges, foeHealth } = fight;
    const key = `${sideIn(fight).charges} ${foeCharges}`;
    if (foeHealth >= (weakestFoe.get(key) ?? Number.POSITIVE_INFINITY)) return false;
    weakestFoe.set(key, foeHealth);
    return true;
  });
}

function promiseOf({ saved, fight }: Line): number {
  return 2 * heroIn(saved).health - fight.foeHealth + 3 * sideIn(fight).charges;
}

/** The moves that win the run's fight with the most health left, found by playing ahead. */
export function searchFight(
  trial: Trial,
  start: RunState,
  { width, isLucky = false }: FightSearch,
): Move[] | undefined {
  let best: { moves: Move[]; health: number } | undefined;
  let lines: Line[] = start.phase.kind === 'fighting' ? [{ saved: start, fight: start.phase, moves: [] }] : [];
  while (lines.length > 0) {
    const next: Line[] = [];
    for (const line of lines) {
      for (const saved of isLucky ? withEveryDraw(trial, line.saved) : [line.saved]) {
        for (const move of movesWith(sideIn(line.fight).charges)) {
          const game = trial.resume(saved);
          trial.play(game, BLOWS[move]);
          if (game.outcome === 'fallen') continue;
          const { phase, events, hero } = game.run;
          const moves = [...line.moves, move];
          if (phase.kind === 'fighting') {
            next.push({ saved: trial.save(game), fight: phase, moves });
            continue;
          }
          // Compared before the reward, as the lines that are still fighting have not had theirs.
          const health = hero.health - (events.find((event) => event.kind === 'refreshed')?.health ?? 0);
          if (!best || health > best.health) best = { moves, health };
        }
      }
    }
    lines = unbeaten(next.filter(({ saved }) => !best || heroIn(saved).health > best.health))
      .sort((a, b) => promiseOf(b) - promiseOf(a))
      .slice(0, width);
  }
  return best?.moves;
}
