import { locationAt } from '../locations/catalogue.ts';
import type { Refusal } from './action.ts';
import type { Halt } from './events.ts';
import type { Direction } from './geometry.ts';
import type { Journey } from './journey.ts';
import { Routes } from './routes.ts';
import { endTurn } from './sight.ts';
import { isStepFree, step } from './walking.ts';

/** Why a careful walker would not take the next step unasked. */
export function hazardAhead(journey: Journey, direction: Direction): Halt | undefined {
  const { world, hero, cell: here, movers } = journey;
  const next = world.neighbour(here, direction) ?? here;
  const location = locationAt(journey, next);
  if (hero.stamina < hero.stepCost && !isStepFree(journey)) return 'tired';
  if (location.appearance === 'trap' && !location.cleared) return 'danger';
  const isThreatened = movers.some(({ kind, cell, heading }) => {
    const headedFor = heading && world.neighbour(cell, heading);
    return kind !== 'wisp' && (cell === next || headedFor === next);
  });
  return isThreatened ? 'danger' : undefined;
}

/** Walks towards a known cell, a turn for each step, until the hero is there or something happens. */
export function travel(journey: Journey, to: number): Refusal | undefined {
  const path = new Routes(journey).to(to);
  if (path.length === 0) return 'no-route';
  // On the way to a chosen place only a monster is news. An explorer stops for anything.
  const isExploring = !locationAt(journey, to).isLandmark;
  const isNews = (cell: number): boolean =>
    isExploring
      ? locationAt(journey, cell).isLandmark
      : journey.world.monster(journey.world.wordAt(cell)) !== undefined;
  let steps = 0;
  let halt: Halt | undefined;
  for (const direction of path) {
    // The first step is taken in any case: the player could see where it led.
    halt = steps > 0 ? hazardAhead(journey, direction) : undefined;
    if (halt) break;
    step(journey, direction);
    steps++;
    const sighted = endTurn(journey).some(isNews);
    if (journey.hasEnded || journey.events.some(({ kind }) => kind !== 'stepped')) break;
    halt = sighted && steps < path.length ? 'sighted' : undefined;
    if (halt) break;
  }
  journey.events.unshift({ kind: 'travelled', steps, halt });
  return undefined;
}
