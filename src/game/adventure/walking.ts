import { locationAt } from '../locations/catalogue.ts';
import { meetMovers, takeBeat } from '../movers/beat.ts';
import { planMovers } from '../movers/planning.ts';
import { pressureOf } from '../movers/pressure.ts';
import { flyShot } from '../movers/shooting.ts';
import type { Refusal } from './action.ts';
import { fleeingCost } from './fight.ts';
import { type Direction, OFFSETS } from './geometry.ts';
import type { Journey } from './journey.ts';
import type { Fight } from './run.ts';

// The actions on which the world takes a beat. It stands still while the hero fights, answers or shops.

function withBeat(
  journey: Journey,
  from: number,
  { before, after }: { before?: () => void; after?: () => void },
): void {
  const pressure = pressureOf(journey);
  takeBeat(journey);
  before?.();
  meetMovers(journey, from);
  if (!journey.hasEnded) after?.();
  planMovers(journey);
  if (pressureOf(journey) > pressure) journey.events.push({ kind: 'pressed', pressure: pressureOf(journey) });
}

/** Whether the next step costs nothing, thanks to the hero's gear. */
export function isStepFree({ gear, beat }: Journey): boolean {
  return beat % 2 === 1 && gear.some(({ lightSteps }) => lightSteps);
}

/** One step. With too little stamina it costs health instead, so the hero can always move. */
export function step(journey: Journey, direction: Direction): Refusal | undefined {
  const { world, hero, cell: from } = journey;
  const cell = world.neighbour(from, direction);
  if (cell === undefined) return 'edge';
  const location = locationAt(journey, cell);
  if (location.obstacle) return location.obstacle;

  const to = world.positionOf(cell);
  const wrapped = to.x - hero.position.x !== OFFSETS[direction].x || to.y - hero.position.y !== OFFSETS[direction].y;
  journey.events.push({ kind: 'stepped', direction, wrapped });
  journey.facing = direction;
  if (isStepFree(journey)) hero.placeAt(to);
  else if (!hero.moveTo(to.x, to.y)) journey.hurt('exhaustion', journey.tuning.exhaustion);
  withBeat(journey, from, {
    after() {
      location.visit(from);
      journey.visited.add(cell);
      // A portal may have put the hero on top of something.
      if (journey.cell !== cell) meetMovers(journey, journey.cell);
    },
  });
  return undefined;
}

/** Fires along a row or a column. */
export function shoot(journey: Journey, direction: Direction): Refusal | undefined {
  if (journey.ammo === 0) return 'no-ammo';
  journey.ammo--;
  journey.facing = direction;
  withBeat(journey, journey.cell, { before: () => flyShot(journey, direction) });
  return undefined;
}

/** Leaves a fight for the cell that the hero came from, under a parting blow. */
export function flee(journey: Journey, fight: Fight): void {
  const from = journey.cell;
  journey.events.push({ kind: 'fled', monster: journey.world.wordAt(from) });
  journey.hurt('flight', fleeingCost(journey, fight));
  const { x, y } = journey.world.positionOf(fight.from);
  journey.hero.moveTo(x, y);
  journey.phase = { kind: 'exploring' };
  withBeat(journey, from, {});
}
