import { Location } from './location.ts';

/** Wins the map once its tasks are done. Until then it says what is left, and can be crossed. */
export class CastleLocation extends Location {
  override get isThoroughfare(): boolean {
    return this.run.floor.openTasks > 0;
  }

  override visit(): void {
    const { run } = this;
    if (run.floor.openTasks === 0) run.phase = { kind: 'won' };
    else run.tell({ kind: 'barred', tasksLeft: run.floor.openTasks });
  }
}
