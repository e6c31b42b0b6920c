import type { Direction } from '../adventure/geometry.ts';
import type { Journey } from '../adventure/journey.ts';
import { scoreWisp } from './beat.ts';
import { isEnemy, type Mover } from './mover.ts';
import { lineOfFire } from './reach.ts';

/** Takes a struck mover off the map, and scores it. Quick kills in a row multiply their points. */
function strike(journey: Journey, target: Mover, cell: number): void {
  const { record, tuning, beat, events } = journey;
  const what = target.kind;
  if (what === 'wisp') {
    events.push({ kind: 'hit', what, cell, points: tuning.score.wisp });
    scoreWisp(journey, target);
    return;
  }
  journey.movers = journey.movers.filter((mover) => mover !== target);
  if (isEnemy(what)) {
    record.streak = beat - record.lastKill <= tuning.streakBeats ? record.streak + 1 : 1;
    record.lastKill = beat;
    record.kills++;
  }
  const points = isEnemy(what) ? tuning.score.kill * record.streak : tuning.score.spit;
  record.score += points;
  events.push({ kind: 'hit', what, cell, points });
  if (isEnemy(what) && record.streak > 1) events.push({ kind: 'cheered', for: 'streak', count: record.streak });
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
  strike(journey, hit.target, hit.cell);
  if (tuning.accuracyCheers.includes(record.hitsInRow))
    events.push({ kind: 'cheered', for: 'accuracy', count: record.hitsInRow });
  if (journey.gear.some((gear) => gear.returnsArrows)) journey.gainAmmo(1);
}
