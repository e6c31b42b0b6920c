import type { Direction } from '../adventure/geometry.ts';
import type { Journey } from '../adventure/journey.ts';
import { scoreWisp } from './beat.ts';
import { isEnemy, type Mover } from './mover.ts';
import { lineOfFire } from './reach.ts';

/** Takes a struck mover off the map, and returns its points. Quick kills in a row multiply theirs. */
function remove(journey: Journey, target: Mover): number {
  if (target.kind === 'wisp') return scoreWisp(journey, target);
  const { record, tuning, beat } = journey;
  journey.movers = journey.movers.filter((mover) => mover !== target);
  let points = tuning.score.spit;
  if (isEnemy(target.kind)) {
    record.streak = beat - record.lastKill <= tuning.streakBeats ? record.streak + 1 : 1;
    record.lastKill = beat;
    record.kills++;
    points = tuning.score.kill * record.streak;
    if (record.streak > 1) journey.events.push({ kind: 'cheered', for: 'streak', count: record.streak });
  }
  record.score += points;
  return points;
}

/** The first mover in the line. One that has just stepped out of it towards the hero has run into the shot. */
function firstIn({ movers, cell: hero }: Journey, line: number[]): { target: Mover; cell: number } | undefined {
  const charging = movers.find(({ from, cell }) => from === line[0] && cell === hero);
  if (charging) return { target: charging, cell: charging.from };
  for (const cell of line) {
    const there = movers.filter((mover) => mover.cell === cell);
    const target = there.find(({ kind }) => isEnemy(kind)) ?? there[0];
    if (target) return { target, cell };
  }
  return undefined;
}

/** Flies the hero's shot. The movers have taken their step already, so it strikes what the next picture shows. */
export function flyShot(journey: Journey, direction: Direction): void {
  const { record, tuning, events } = journey;
  const line = lineOfFire(journey, journey.cell, direction, tuning.shotRange);
  const hit = firstIn(journey, line);
  const trail = hit ? line.slice(0, line.indexOf(hit.cell) + 1) : line;
  for (const cell of trail) journey.seen.add(cell);
  events.push({ kind: 'shot', direction, trail });
  record.shots++;
  record.hitsInRow = hit ? record.hitsInRow + 1 : 0;
  if (!hit) return;
  events.push({ kind: 'hit', what: hit.target.kind, cell: hit.cell, points: remove(journey, hit.target) });
  if (tuning.accuracyCheers.includes(record.hitsInRow))
    events.push({ kind: 'cheered', for: 'accuracy', count: record.hitsInRow });
  if (journey.gear.some((gear) => gear.returnsArrows)) journey.gainAmmo(1);
}
