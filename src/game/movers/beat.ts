import type { Journey } from '../adventure/journey.ts';
import { type Mover, spawn } from './mover.ts';
import { pressureOf } from './pressure.ts';
import { lineOfFire } from './reach.ts';

const COLLISION_COST = 1;

/** What there is of a mover after the beat: itself, nothing if it was a spit that fell, or a spitter and its new spit. */
function advance(journey: Journey, mover: Mover): Mover[] {
  const { world, tuning } = journey;
  const { kind, cell, heading } = mover;
  const stayed = { ...mover, from: cell, beats: Math.max(0, mover.beats - 1) };
  if (!heading) return [stayed];
  if (kind === 'wisp' || kind === 'prowler') return [{ ...stayed, cell: world.neighbour(cell, heading) ?? cell }];
  if (kind === 'spitter') {
    const reload = tuning.pressure.spitterReload[pressureOf(journey)] ?? 1;
    return [
      { ...stayed, beats: reload },
      ...advance(journey, { ...spawn('spit', cell), heading, beats: tuning.spitRange }),
    ];
  }
  const [next] = lineOfFire(journey, cell, heading, Math.min(1, mover.beats));
  return next === undefined ? [] : [{ ...stayed, cell: next }];
}

/** The world's turn: every mover does what it showed that it would, and ammunition slowly comes back. */
export function takeBeat(journey: Journey): void {
  const movers: Mover[] = [];
  for (const mover of journey.movers) movers.push(...advance(journey, mover));
  journey.movers = movers;
  journey.beat++;
  if (journey.beat % journey.tuning.ammo.regainBeats === 0) journey.gainAmmo(1);
}

/** Scores a wisp, touched or shot. Only the first few of a run give stamina, so that they cannot be farmed. */
export function scoreWisp(journey: Journey, wisp: Mover): void {
  const { record, tuning } = journey;
  // Marks it to reappear elsewhere when the next beat is planned.
  wisp.touching = true;
  record.score += tuning.score.wisp;
  if (record.catches++ < tuning.wisp.gifts) journey.refresh({ health: 0, stamina: tuning.wisp.stamina });
}

/** Settles the hero's meetings with movers: in one cell, or as they swap cells with the hero, who came from `from`. */
export function meetMovers(journey: Journey, from: number): void {
  const { cell, record } = journey;
  for (const mover of [...journey.movers]) {
    const isMet = mover.cell === cell || (mover.from === cell && mover.cell === from);
    if (journey.hasEnded) return;
    if (mover.kind === 'wisp') {
      if (!isMet || mover.touching) continue;
      journey.events.push({ kind: 'caught', cell, points: journey.tuning.score.wisp });
      scoreWisp(journey, mover);
      continue;
    }
    if (isMet && !mover.touching) {
      record.collisions++;
      record.streak = 0;
      journey.events.push({ kind: 'collided', what: mover.kind, cell });
      journey.hurt('collision', COLLISION_COST);
    }
    mover.touching = isMet;
    if (isMet && mover.kind === 'spit') journey.movers = journey.movers.filter((other) => other !== mover);
  }
}
