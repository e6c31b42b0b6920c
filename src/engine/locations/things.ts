import type { LocalAction, Refusal } from '../run/action.ts';
import { openScene } from '../story/scenes.ts';
import { Location, type Offer } from './location.ts';

/** Is pulled by stepping on it. That sets the flag of its word, which opens the doors that need it. */
export class LeverLocation extends Location {
  override visit(): void {
    if (this.cleared) return;
    this.run.flags.add(this.thing?.word ?? 'lever');
    this.run.clear(this.cell);
  }
}

/** Is read on every visit. */
export class SignLocation extends Location {
  override visit(): void {
    this.run.tell({ kind: 'read', cell: this.cell });
  }
}

/** A wall, until a search beside it finds the way through. */
export class SecretLocation extends Location {
  override get appearance(): string {
    return this.cleared ? 'secret' : 'wall';
  }

  override get isHidden(): boolean {
    return !this.cleared;
  }

  override get blocksSight(): boolean {
    return !this.cleared;
  }

  override get obstacle(): Refusal | undefined {
    return this.cleared ? undefined : 'wall';
  }

  override get isLandmark(): boolean {
    return this.cleared && !this.visited;
  }
}

/** Opens the story's knot of the same name, on every visit. */
export class SceneLocation extends Location {
  override get stopsShots(): boolean {
    return true;
  }

  override get offer(): Offer {
    return { kind: 'scene' };
  }

  /** One who stands here can open the scene again, without stepping off and on. */
  override act(action: LocalAction): Refusal | undefined {
    if (action.kind !== 'choose') return super.act(action);
    this.visit();
    return undefined;
  }

  override visit(): void {
    openScene(this.run, this.thing?.word ?? '', this.visited);
  }
}
