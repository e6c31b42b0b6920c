import type { GameEntity } from './game-entity.ts';

type Changes<E extends GameEntity> = Parameters<E['clone']>[0];

/** Owns one prototype of any subclass, and hands out clones of it. */
export class GameEntitySurrogate<E extends GameEntity = GameEntity> {
  readonly #prototype: E;

  /** Keeps a copy, so that nobody else can change the prototype. */
  constructor(prototype: E) {
    this.#prototype = prototype.clone() as E;
  }

  spawn(changes?: Changes<E>): E {
    return this.#prototype.clone(changes) as E;
  }
}

/** Makes entities by the name of their type, so that a new monster needs data and no code. */
export class GameEntityFactory<E extends GameEntity = GameEntity> {
  readonly #surrogates = new Map<string, GameEntitySurrogate<E>>();

  /** Replaces whatever had that name before. */
  register(type: string, prototype: E): void {
    this.#surrogates.set(type, new GameEntitySurrogate(prototype));
  }

  /** Throws for a type that was never registered. */
  create(type: string, changes?: Changes<E>): E {
    const surrogate = this.#surrogates.get(type);
    if (!surrogate) throw new RangeError(`There is no entity of type "${type}"`);
    return surrogate.spawn(changes);
  }
}
