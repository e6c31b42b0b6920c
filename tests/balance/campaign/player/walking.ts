import { DIRECTIONS } from '../../../../src/engine/run/geometry.ts';
import { isThreatened } from './archery.ts';
import type { Chart } from './chart.ts';
import type { Choice, Screen } from './screen.ts';

/** A step that gets as far as the planned one, and meets nothing. */
function sidestep(screen: Screen, chart: Chart, to: number, effort: number): Choice | undefined {
  const direction = DIRECTIONS.find((each) => {
    const onto = chart.neighbour(screen.hero.cell, each);
    const place = screen.cells[onto];
    if (place?.word !== 'o' || isThreatened(screen, onto)) return false;
    return chart.routesFrom(onto).get(to)?.effort < effort;
  });
  return direction && { kind: 'step', direction };
}

/** "Travel to…" where the menu offers the place or the portal on the way, but single steps while something closes in. */
export function walkTowards(screen: Screen, chart: Chart, to: number): Choice {
  const { hero, cells, movers, waypoints } = screen;
  const { legs, effort } = chart.routesFrom(hero.cell).get(to);
  const step: Choice = { kind: 'step', direction: legs[0].direction };
  if (isThreatened(screen, legs[0].onto)) return sidestep(screen, chart, to, effort) ?? step;
  if (movers.some(({ kind, next }) => kind !== 'wisp' && next)) return step;

  const portal = legs.findIndex(({ onto }) => cells[onto].word === 'portal');
  const walk = portal < 0 ? legs : legs.slice(0, portal + 1);
  const offered = walk.findLast(({ onto }, index) =>
    waypoints.some(({ cell, steps }) => cell === onto && steps === index + 1),
  );
  return offered && offered !== legs[0] ? { kind: 'travel', to: offered.onto } : step;
}
