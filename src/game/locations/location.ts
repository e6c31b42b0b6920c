import type { Refusal } from '../adventure/action.ts';
import type { Journey } from '../adventure/journey.ts';

/** One cell of a map. It is made on demand and holds no state of its own, so a large map costs no more to load. */
export abstract class Location {
  // Only declared: a screen makes hundreds of these, and defining the fields first would double the cost.
  declare readonly cell: number;
  declare protected readonly journey: Journey;

  constructor(journey: Journey, cell: number) {
    this.journey = journey;
    this.cell = cell;
  }

  /** False until the hero's first visit has ended. */
  get visited(): boolean {
    return this.journey.visited.has(this.cell);
  }

  /** Whether what was here is taken, beaten, solved, sprung or open. */
  get cleared(): boolean {
    return this.journey.cleared.has(this.cell);
  }

  /** The map word that a player takes this for. */
  get appearance(): string {
    return this.journey.world.wordAt(this.cell);
  }

  /** Whether what lies behind is hidden. */
  get blocksSight(): boolean {
    return false;
  }

  /** Whether a shot or a spit falls short of this cell. */
  get stopsShots(): boolean {
    return this.blocksSight;
  }

  /** Whether wisps and prowlers can enter. */
  get admitsMovers(): boolean {
    return !this.stopsShots && !this.obstacle;
  }

  /** Whether a hero who enters ends up in another cell, and so cannot cross this one. */
  get leadsElsewhere(): boolean {
    return false;
  }

  /** Whether a walk to somewhere else may lead through here. */
  get isThoroughfare(): boolean {
    return this.admitsMovers && !this.leadsElsewhere;
  }

  /** Whether there is still something here to go to. */
  get isLandmark(): boolean {
    return !this.cleared;
  }

  /** Why the hero cannot enter now, if they cannot. */
  get obstacle(): Refusal | undefined {
    return undefined;
  }

  /** What happens when the hero arrives from a neighbouring cell. */
  visit(_from: number): void {}
}
