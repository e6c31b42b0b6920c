import type { Blueprint } from '../../game/adventure/blueprint.ts';
import { World } from '../../game/adventure/world.ts';
import type { Rules } from '../../game/rules.ts';

/** A world that plays the same as any other, made for taking millions of steps in. */
export class SearchWorld extends World {
  readonly #partners = new Map<number, number>();

  constructor(blueprint: Blueprint, rules: Rules) {
    // Fog changes nothing that a hero can do, and working out sight is most of the cost of a step.
    super(blueprint, { ...rules, tuning: { ...rules.tuning, sight: { warrior: 0, wizard: 0, queen: 0 } } });
    const portals = this.cellsOf('portal');
    for (const [index, portal] of portals.entries()) this.#partners.set(portal, portals[index ^ 1] ?? portal);
  }

  /** From a table, as scanning the portals for each one takes too long when there are thousands. */
  override partnerOf(portal: number): number {
    return this.#partners.get(portal) ?? portal;
  }
}
