import { Location } from './location.ts';

/** Puts the hero on its partner. To come back, they step off that one and on again. */
export class PortalLocation extends Location {
  override get leadsElsewhere(): boolean {
    return true;
  }

  override visit(): void {
    const { world, hero, visited, events } = this.journey;
    const partner = world.partnerOf(this.cell);
    hero.placeAt(world.positionOf(partner));
    visited.add(partner);
    events.push({ kind: 'teleported' });
  }
}
