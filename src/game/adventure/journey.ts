import type { Character } from '../entities/character.ts';
import { embody } from '../entities/heroes.ts';
import { Random } from '../random.ts';
import type { Tuning } from '../rules.ts';
import { CellSet } from './cell-set.ts';
import type { GameEvent, Harm } from './events.ts';
import type { Phase, Run } from './run.ts';
import type { World } from './world.ts';

/** A run come to life: the state that locations and fights act on, and the few ways in which they change it. */
export class Journey {
  readonly world: World;
  readonly seed: string;
  readonly hero: Character;
  readonly visited: CellSet;
  readonly seen: CellSet;
  readonly cleared: CellSet;
  readonly tasksLeft: Run['tasksLeft'];
  readonly misses: Run['misses'];
  turn: number;
  keys: number;
  phase: Phase;
  /** What has happened so far in this turn. */
  events: GameEvent[] = [];

  constructor(world: World, run: Run) {
    this.world = world;
    this.seed = run.seed;
    this.hero = embody(run.hero, { health: run.health, stamina: run.stamina, position: world.positionOf(run.cell) });
    this.visited = new CellSet(run.visited);
    this.seen = new CellSet(run.seen);
    this.cleared = new CellSet(run.cleared);
    this.tasksLeft = { ...run.tasksLeft };
    this.misses = { ...run.misses };
    this.turn = run.turn;
    this.keys = run.keys;
    this.phase = run.phase;
  }

  get tuning(): Tuning {
    return this.world.rules.tuning;
  }

  /** The hero's cell. */
  get cell(): number {
    return this.hero.position.y * this.world.columns + this.hero.position.x;
  }

  get openTasks(): number {
    return this.tasksLeft.crystal + this.tasksLeft.riddle + this.tasksLeft.monster;
  }

  get hasEnded(): boolean {
    return this.phase.kind === 'won' || this.phase.kind === 'fallen';
  }

  /** Random numbers for one purpose in this turn. */
  random(purpose: string): Random {
    return new Random(this.seed, this.turn, purpose);
  }

  /** Marks a cell as taken, beaten, solved, sprung or opened. The last task wins a map that has no castle. */
  clear(cell: number): void {
    this.cleared.add(cell);
    this.events.push({ kind: 'cleared', cell, word: this.world.wordAt(cell) });
    const task = this.world.taskAt(cell);
    if (!task) return;
    this.tasksLeft[task]--;
    if (this.openTasks === 0 && this.world.cellsOf('castle').length === 0) this.phase = { kind: 'won' };
  }

  /** Gives back as much of each as the hero has room for. */
  refresh(gift: { health: number; stamina: number }): void {
    const health = this.hero.changeHealth(gift.health);
    const stamina = this.hero.rest(gift.stamina);
    if (health > 0 || stamina > 0) this.events.push({ kind: 'refreshed', health, stamina });
  }

  /** Takes health past any defence, and ends the run if that kills. */
  hurt(by: Harm, health: number): void {
    this.hero.changeHealth(-health);
    this.events.push({ kind: 'hurt', by, health });
    if (this.hero.isDead) this.phase = { kind: 'fallen', to: by };
  }

  save(): Run {
    const { seed, turn, cell, keys, phase, hero } = this;
    return {
      seed,
      turn,
      hero: { name: hero.name, sheet: hero.sheet },
      cell,
      health: hero.health,
      stamina: hero.stamina,
      keys,
      phase,
      visited: this.visited.pack(),
      seen: this.seen.pack(),
      cleared: this.cleared.pack(),
      tasksLeft: { ...this.tasksLeft },
      misses: { ...this.misses },
    };
  }
}
