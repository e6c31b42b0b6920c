import type { Position } from '../run/geometry.ts';

export const MAX_STAMINA = 100;

interface EntityInfo {
  type: string;
  name: string;
  stamina: number;
}

/** Anything with a name that stands on the map and can move. */
export abstract class GameEntity {
  /** Its word in the factory, such as `wizard` or `goblin`. */
  abstract readonly type: string;
  #name: string;
  #position: Position;
  #stamina: number;

  constructor(name: string, position: Position = { x: 0, y: 0 }, stamina: number = MAX_STAMINA) {
    if (!Number.isInteger(stamina) || stamina < 0 || stamina > MAX_STAMINA) {
      throw new RangeError(`Stamina is a whole number from 0 to ${MAX_STAMINA}, not ${stamina}`);
    }
    this.#name = name;
    this.#position = Object.freeze({ ...position });
    this.#stamina = stamina;
  }

  get name(): string {
    return this.#name;
  }

  get position(): Position {
    return this.#position;
  }

  get stamina(): number {
    return this.#stamina;
  }

  /** The stamina that one move takes. */
  abstract get stepCost(): number;

  /** A copy that shares nothing mutable with this one. A subclass says what `changes` can be made to the copy. */
  abstract clone(changes?: object): GameEntity;

  setName(name: string): void {
    this.#name = name;
  }

  /** Moves whatever stamina is left, and returns whether it was enough to pay for the move. */
  moveTo(x: number, y: number, cost = this.stepCost): boolean {
    this.placeAt({ x, y });
    if (this.#stamina < cost) return false;
    this.#stamina -= cost;
    return true;
  }

  /** Changes position at no cost, as through a portal. */
  placeAt(position: Position): void {
    this.#position = Object.freeze({ ...position });
  }

  /** Gives back stamina, and returns how much there was room for. */
  rest(stamina: number): number {
    const gained = Math.min(stamina, MAX_STAMINA - this.#stamina);
    this.#stamina += gained;
    return gained;
  }

  info(): EntityInfo {
    return { type: this.type, name: this.name, stamina: this.stamina };
  }
}
