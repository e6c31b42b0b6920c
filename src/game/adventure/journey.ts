import type { Character } from '../entities/character.ts';
import { embody, type Hero } from '../entities/heroes.ts';
import { improved, type Sheet } from '../entities/sheet.ts';
import { type Gear, gearNamed, type Pack } from '../items/item.ts';
import type { Mover } from '../movers/mover.ts';
import { Random } from '../random.ts';
import type { Tuning } from '../rules.ts';
import { CellSet } from './cell-set.ts';
import type { GameEvent, Harm } from './events.ts';
import type { Direction } from './geometry.ts';
import type { Phase, Run } from './run.ts';
import type { World } from './world.ts';

/** A run come to life: the state that locations and fights act on, and the few ways in which they change it. */
export class Journey {
  readonly world: World;
  readonly seed: string;
  readonly visited: CellSet;
  readonly seen: CellSet;
  readonly cleared: CellSet;
  readonly tasksLeft: Run['tasksLeft'];
  readonly misses: Run['misses'];
  readonly record: Run['record'];
  turn: number;
  beat: number;
  facing: Direction;
  keys: number;
  ammo: number;
  insight: number;
  phase: Phase;
  movers: Mover[];
  /** What has happened so far in this turn. */
  events: GameEvent[] = [];
  #bare: Hero;
  #pack: Pack;
  #hero: Character;

  constructor(world: World, run: Run) {
    this.world = world;
    this.seed = run.seed;
    this.visited = new CellSet(run.visited);
    this.seen = new CellSet(run.seen);
    this.cleared = new CellSet(run.cleared);
    this.tasksLeft = { ...run.tasksLeft };
    this.misses = { ...run.misses };
    this.record = { ...run.record };
    this.turn = run.turn;
    this.beat = run.beat;
    this.facing = run.facing;
    this.keys = run.keys;
    this.ammo = run.ammo;
    this.insight = run.insight;
    this.phase = run.phase;
    this.movers = run.movers.map((mover) => ({ ...mover }));
    this.#bare = run.hero;
    this.#pack = run.pack;
    this.#hero = this.#dress({ health: run.health, stamina: run.stamina, position: world.positionOf(run.cell) });
  }

  /** In the gear that they wear. */
  get hero(): Character {
    return this.#hero;
  }

  get pack(): Readonly<Pack> {
    return this.#pack;
  }

  /** The gear that is worn. */
  get gear(): Gear[] {
    return gearNamed(this.#pack.worn, this.world.rules.items);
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
    this.record.score += this.tuning.score.task;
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

  /** Adds as much as the quiver has room for. */
  gainAmmo(amount: number): void {
    this.ammo = Math.min(this.tuning.ammo.max, this.ammo + amount);
  }

  /** Changes the pack, and with it what gear does for the hero. */
  repack(change: Partial<Pack>): void {
    this.#pack = { ...this.#pack, ...change };
    if (change.worn) this.#hero = this.#dress(this.#hero);
  }

  /** Gives the hero the sheet of their present level, and as much health as it adds. */
  grow(sheet: Sheet): void {
    const { health, stamina, position } = this.#hero;
    // The sheet can also shrink, if the tuning changed while the run was parked. That must not kill.
    const gained = Math.max(0, sheet.maxHealth - this.#bare.sheet.maxHealth);
    const raised = (before: number): number => Math.min(sheet.maxHealth, before + gained);
    this.#bare = { ...this.#bare, sheet };
    this.#hero = this.#dress({ health: raised(health), stamina, position });
    // Or fleeing would take the new health for what was healed in the fight.
    if (this.phase.kind === 'fighting') this.phase = { ...this.phase, healthBefore: raised(this.phase.healthBefore) };
  }

  /** The run as plain data, which later turns leave as it is. */
  save(): Run {
    const { seed, turn, beat, cell, facing, keys, ammo, pack, insight, phase } = this;
    return {
      seed,
      turn,
      beat,
      cell,
      facing,
      keys,
      ammo,
      pack,
      insight,
      phase,
      hero: this.#bare,
      health: this.#hero.health,
      stamina: this.#hero.stamina,
      visited: this.visited.pack(),
      seen: this.seen.pack(),
      cleared: this.cleared.pack(),
      tasksLeft: { ...this.tasksLeft },
      misses: { ...this.misses },
      movers: this.movers.map((mover) => ({ ...mover })),
      record: { ...this.record },
    };
  }

  #dress({ health, stamina, position }: Pick<Character, 'health' | 'stamina' | 'position'>): Character {
    return embody({ ...this.#bare, sheet: improved(this.#bare.sheet, this.gear) }, { health, stamina, position });
  }
}
