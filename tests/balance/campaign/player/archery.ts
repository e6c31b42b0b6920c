import { MAX_STAMINA } from '../../../../src/engine/entities/game-entity.ts';
import { DIRECTIONS, type Direction } from '../../../../src/engine/run/geometry.ts';
import type { SeenMover } from '../../../../src/engine/run/view.ts';
import type { Chart } from './chart.ts';
import type { Screen } from './screen.ts';

/** Where a shot would meet a mover: on its mark, or where it stands if it stays or charges the hero. */
function markOf({ kind, cell, next }: SeenMover, hero: number): number | undefined {
  if (kind === 'spitter' || next?.cell === hero) return cell;
  return next?.cell ?? (kind === 'spit' ? undefined : cell);
}

function isWorthAnArrow({ hero, handbook }: Screen, { kind, next }: SeenMover): boolean {
  if (kind === 'spit') return next?.cell === hero.cell;
  if (kind !== 'wisp') return true;
  return hero.ammo >= handbook.ammo.start && hero.stamina <= MAX_STAMINA / 2;
}

/** A way to shoot that is sure to hit something worth the arrow, enemies first. */
export function sureShot(screen: Screen, chart: Chart, wispsStillGive: boolean): Direction | undefined {
  const { hero, movers } = screen;
  if (hero.ammo === 0 || movers.length === 0) return undefined;
  const shots = DIRECTIONS.flatMap((direction) => {
    const inLine = chart
      .lineOfFire(direction)
      .flatMap((cell) => movers.filter((each) => markOf(each, hero.cell) === cell));
    const [first] = inLine;
    if (!first) return [];
    const target = inLine.find((each) => each.kind === 'spitter' && first.kind === 'spit') ?? first;
    return isWorthAnArrow(screen, target) ? [{ direction, isWisp: target.kind === 'wisp' }] : [];
  });
  return (shots.find(({ isWisp }) => !isWisp) ?? (wispsStillGive ? shots[0] : undefined))?.direction;
}

/** Whether a step onto that cell would end in a collision. */
export function isThreatened({ movers, hero }: Screen, onto: number): boolean {
  return movers.some(({ kind, cell, next }) => {
    if (kind === 'wisp') return false;
    const stays = kind === 'spitter' || !next;
    return next?.cell === onto || (cell === onto && (stays || next.cell === hero.cell));
  });
}
