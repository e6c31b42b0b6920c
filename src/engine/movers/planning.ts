import { locationAt } from '../locations/catalogue.ts';
import type { Random } from '../random.ts';
import { DIRECTIONS, type Direction } from '../run/geometry.ts';
import type { Run } from '../run/run.ts';
import { type Mover, spawn } from './mover.ts';
import { pressureOf } from './pressure.ts';
import { lineOfFire, reachNeeded, reachOfHero } from './reach.ts';

/** A wisp comes back at least this far from the hero, and a prowler does not come back any nearer. */
const ELBOW_ROOM = 3;

type Step = { direction: Direction; cell: number };

/** Decides what every mover does on the next beat. */
class Planner {
  readonly #run: Run;
  readonly #random: Random;
  readonly #reach: Map<number, number>;
  /** Cells that a mover is in or has chosen, which others keep out of. */
  readonly #taken: Set<number>;

  constructor(run: Run) {
    this.#run = run;
    this.#random = run.random('movers');
    this.#taken = new Set(run.floor.movers.map(({ cell }) => cell));
    this.#reinforce();
    this.#reach = reachOfHero(run, reachNeeded(run));
  }

  plan(): void {
    const { movers } = this.#run.floor;
    const wisps = movers.filter(({ kind }) => kind === 'wisp');
    const isAtHand = ({ cell, touching }: Mover): boolean => touching || this.#reach.has(cell);
    if (wisps[0] && !wisps.some(isAtHand)) this.#reappear(wisps[0]);
    for (const mover of movers) {
      if (mover.kind === 'wisp') mover.heading = this.#drift(mover);
      if (mover.kind === 'prowler') mover.heading = this.#chase(mover);
      if (mover.kind === 'spitter') mover.heading = this.#aim(mover);
    }
  }

  #stepsFrom(from: number): Step[] {
    const steps: Step[] = [];
    for (const direction of DIRECTIONS) {
      const cell = this.#run.world.neighbour(from, direction) ?? from;
      if (cell !== from && locationAt(this.#run, cell).admitsMovers) steps.push({ direction, cell });
    }
    return steps;
  }

  /** One of the items, keeping to each preference in turn as long as that leaves any. */
  #prefer<T>(items: T[], ...preferences: ((item: T) => boolean)[]): T | undefined {
    const best = preferences.reduce((left, wanted) => (left.some(wanted) ? left.filter(wanted) : left), items);
    return best.length > 0 ? this.#random.pick(best) : undefined;
  }

  #take(step: Step | undefined): Direction | undefined {
    if (step) this.#taken.add(step.cell);
    return step?.direction;
  }

  /** Somewhere else that the hero can walk to. Shut in with nowhere to go, it stays. */
  #reappear(wisp: Mover): void {
    const { world, cell: hero } = this.#run;
    const cell = this.#prefer(
      [...this.#reach.keys()].filter((each) => each !== hero),
      // A cell beside a monster that the hero is fighting may have no other way out.
      (each) => this.#reach.get(each) !== 1 || this.#stepsFrom(each).length > 0,
      (each) => each !== wisp.cell && !this.#taken.has(each),
      (each) => (this.#reach.get(each) ?? 0) >= ELBOW_ROOM,
      (each) => (this.#reach.get(each) ?? 0) <= 2 * ELBOW_ROOM,
      (each) => world.wordAt(each) === 'o',
    );
    if (cell === undefined) return;
    Object.assign(wisp, spawn('wisp', cell));
    this.#taken.add(cell);
  }

  #drift(wisp: Mover): Direction | undefined {
    if (wisp.touching || this.#stepsFrom(wisp.cell).length === 0) this.#reappear(wisp);
    const steps = this.#stepsFrom(wisp.cell);
    return this.#take(
      this.#prefer(
        steps,
        ({ cell }) => !this.#taken.has(cell),
        ({ cell }) => cell !== wisp.from,
      ),
    );
  }

  #chase(prowler: Mover): Direction | undefined {
    const { tuning } = this.#run;
    const { beat, cell: hero } = this.#run.floor;
    const distance = this.#reach.get(prowler.cell);
    const stride = tuning.pressure.prowlerStride[pressureOf(this.#run.floor)] ?? 1;
    if (!distance || distance > tuning.prowlerScent || beat % (stride + 1) === stride) return undefined;
    const closer = this.#stepsFrom(prowler.cell).filter(
      ({ cell }) => this.#reach.get(cell) === distance - 1 && (cell === hero || !this.#taken.has(cell)),
    );
    return this.#take(this.#prefer(closer));
  }

  #aim(spitter: Mover): Direction | undefined {
    const run = this.#run;
    const { spitRange } = run.tuning;
    if (spitter.beats > 0 || run.world.distance(spitter.cell, run.cell) > spitRange) return undefined;
    return DIRECTIONS.find((direction) => lineOfFire(run, spitter.cell, direction, spitRange).includes(run.cell));
  }

  /** Under full pressure, prowlers that were shot come back from their dens one by one. */
  #reinforce(): void {
    const run = this.#run;
    const { world, tuning } = run;
    const { movers, beat } = run.floor;
    const dens = world.cellsOf('prowler');
    const isDue = pressureOf(run.floor) >= tuning.pressure.returnFrom && beat % tuning.pressure.returnBeats === 0;
    if (!isDue || movers.filter(({ kind }) => kind === 'prowler').length >= dens.length) return;
    const den = this.#prefer(
      dens.filter((cell) => !this.#taken.has(cell) && world.distance(cell, run.cell) >= ELBOW_ROOM),
    );
    if (den === undefined) return;
    movers.push(spawn('prowler', den));
    this.#taken.add(den);
  }
}

/** Brings back the wisps that were caught, keeps one within the hero's reach, and gives every mover its heading. */
export function planMovers(run: Run): void {
  if (run.world.hasMovers) new Planner(run).plan();
}
