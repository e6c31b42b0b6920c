import { Location } from './location.ts';

/** Puts the party on its partner, or on another floor. To come back, it steps off and on again. */
export class PortalLocation extends Location {
  override get leadsElsewhere(): boolean {
    return true;
  }

  override visit(): void {
    const { run } = this;
    const { leadsTo } = this.properties;
    if (leadsTo) run.enter(leadsTo);
    else run.placeAt(run.world.partnerOf(this.cell));
    run.floor.visited.add(run.cell);
    run.tell({ kind: 'teleported' });
  }
}
