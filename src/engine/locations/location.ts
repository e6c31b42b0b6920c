import type { LocalAction, Refusal } from '../run/action.ts';
import type { Thing } from '../run/blueprint.ts';
import type { Run } from '../run/run.ts';

/** A riddle as it is put to a player. */
export interface RiddleView {
  question: string;
  options: { text: string; tried: boolean }[];
  /** For a riddle without options. */
  hint?: string;
}

/** What a location offers for as long as the party stands in it. */
export type Offer = { kind: 'shop' } | { kind: 'scene' } | { kind: 'riddle'; askedIn(language: string): RiddleView };

/** One cell of a map. It is made on demand and holds no state of its own, so a large map costs no more to load. */
export abstract class Location {
  // Only declared: a screen makes hundreds of these, and defining the fields first would double the cost.
  declare readonly cell: number;
  declare protected readonly run: Run;

  constructor(run: Run, cell: number) {
    this.run = run;
    this.cell = cell;
  }

  /** False until the hero's first visit has ended. */
  get visited(): boolean {
    return this.run.floor.visited.has(this.cell);
  }

  /** Whether what was here is taken, beaten, solved, sprung or open. */
  get cleared(): boolean {
    return this.run.floor.cleared.has(this.cell);
  }

  /** What the map's author has said of this cell, if it holds a word of the map's own. */
  get thing(): Thing | undefined {
    return this.run.world.thingAt(this.cell);
  }

  /** Whether a search from a neighbouring cell would find something here. */
  get isHidden(): boolean {
    return false;
  }

  /** The map word that a player takes this for. */
  get appearance(): string {
    return this.run.world.wordAt(this.cell);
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

  /** What can be done here besides walking on. `act` does it. */
  get offer(): Offer | undefined {
    return undefined;
  }

  /** Does what `offer` promises, and refuses the rest. */
  act(action: LocalAction): Refusal | undefined {
    return action.kind === 'buy' ? 'no-merchant' : 'no-riddle';
  }

  /** What happens when the party arrives from a neighbouring cell. */
  visit(_from: number): void {}
}
