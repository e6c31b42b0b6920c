import { locationAt } from '../locations/catalogue.ts';
import type { Refusal } from './action.ts';
import type { Halt } from './events.ts';
import type { Direction } from './geometry.ts';
import { Routes } from './routes.ts';
import type { Run } from './run.ts';
import { endTurn } from './sight.ts';
import { step } from './walking.ts';

/** Why a careful walker would not take the next step unasked. */
export function hazardAhead(run: Run, direction: Direction): Halt | undefined {
  const { world, cell: here, movers, beat } = run.floor;
  const next = world.neighbour(here, direction) ?? here;
  const location = locationAt(run, next);
  if (run.standing.some((hero) => hero.character.stamina < hero.stepCost(beat))) return 'tired';
  if (location.appearance === 'trap' && !location.cleared) return 'danger';
  const isThreatened = movers.some(({ kind, cell, heading }) => {
    const headedFor = heading && world.neighbour(cell, heading);
    return kind !== 'wisp' && (cell === next || headedFor === next);
  });
  return isThreatened ? 'danger' : undefined;
}

/** Walks towards a known cell, a turn for each step, until the hero is there or something happens. */
export function travel(run: Run, to: number): Refusal | undefined {
  const path = new Routes(run).to(to);
  if (path.length === 0) return 'no-route';
  // On the way to a chosen place only a monster is news. An explorer stops for anything.
  const isExploring = !locationAt(run, to).isLandmark;
  const isNews = (cell: number): boolean =>
    isExploring ? locationAt(run, cell).isLandmark : run.world.monster(run.world.wordAt(cell)) !== undefined;
  let steps = 0;
  let halt: Halt | undefined;
  for (const direction of path) {
    // The first step is taken in any case: the player could see where it led.
    halt = steps > 0 ? hazardAhead(run, direction) : undefined;
    if (halt) break;
    step(run, direction);
    steps++;
    const sighted = endTurn(run).some(isNews);
    if (run.hasEnded || run.events.some(({ kind }) => kind !== 'stepped')) break;
    halt = sighted && steps < path.length ? 'sighted' : undefined;
    if (halt) break;
  }
  run.events.unshift({ kind: 'travelled', steps, halt, seat: run.actor.seat });
  return undefined;
}
