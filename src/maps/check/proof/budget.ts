/** What things cost in units of work. One unit is about as long as looking at a cell's neighbours takes. */
export const COSTS = {
  route: 3,
  action: 12,
  round: 50,
  forecast: 50,
  riddle: 150,
  resume: 30,
  remember: 60,
  /** On a map with movers each of their turns costs this, and more for each mover and for each cell around the hero. */
  beat: 20,
  mover: 6,
  wisp: 36,
  cellInReach: 1,
} as const;

/** A search was cut short, so its finding nothing proves nothing. */
export class OutOfBudget extends Error {
  readonly of: 'work' | 'states';

  constructor(of: 'work' | 'states') {
    super(`The budget of ${of} is spent`);
    this.of = of;
  }
}

/** Counts work instead of time, so that a map gets the same verdict on any machine. */
export class Budget {
  #spent = 0;
  #ceiling: number;

  constructor(work: number) {
    this.#ceiling = work;
  }

  get spent(): number {
    return this.#spent;
  }

  get left(): number {
    return Math.max(0, this.#ceiling - this.#spent);
  }

  /** Throws once the allowance is gone, so call it inside `within`. */
  spend(work: number): void {
    this.#spent += work;
    if (this.#spent > this.#ceiling) throw new OutOfBudget('work');
  }

  /** Counts work that is already done, so that its result is not lost. The next `spend` throws if it was too much. */
  owe(work: number): void {
    this.#spent += work;
  }

  /** Runs a search on part of what is left. */
  within<T>(allowance: number, search: () => T): T | OutOfBudget {
    const outer = this.#ceiling;
    this.#ceiling = Math.min(outer, this.#spent + allowance);
    try {
      return search();
    } catch (error) {
      if (error instanceof OutOfBudget) return error;
      throw error;
    } finally {
      this.#ceiling = outer;
    }
  }
}
