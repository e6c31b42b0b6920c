import { Location } from './location.ts';

/** Wins the map once its tasks are done. Until then it says what is left, and can be crossed. */
export class CastleLocation extends Location {
  override get isThoroughfare(): boolean {
    return this.journey.openTasks > 0;
  }

  override visit(): void {
    const { journey } = this;
    if (journey.openTasks === 0) journey.phase = { kind: 'won' };
    else journey.events.push({ kind: 'barred', tasksLeft: journey.openTasks });
  }
}
