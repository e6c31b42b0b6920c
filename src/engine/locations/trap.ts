import { DIRECTIONS } from '../run/geometry.ts';
import { Location } from './location.ts';

/** Hurts once. It looks like open ground until the hero has stood beside it, so only haste springs it. */
export class TrapLocation extends Location {
  override get appearance(): string {
    const { world, visited } = this.run.floor;
    if (this.run.heroes.some(({ sight }) => sight.spotsTraps)) return 'trap';
    const isSpotted = DIRECTIONS.some((direction) => visited.has(world.neighbour(this.cell, direction) ?? this.cell));
    return isSpotted ? 'trap' : 'o';
  }

  override get isThoroughfare(): boolean {
    return this.cleared || this.appearance === 'o';
  }

  override visit(): void {
    if (this.cleared) return;
    this.run.clear(this.cell);
    this.run.hurt('trap', this.run.tuning.trap);
  }

  override get isLandmark(): boolean {
    return false;
  }
}
