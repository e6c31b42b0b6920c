import { Location } from './location.ts';

/** Holds a plain key, which opens any one plain door, or else a named one. */
export class KeyLocation extends Location {
  override visit(): void {
    if (this.cleared) return;
    const { gives } = this.properties;
    if (gives) this.run.items.add(gives);
    else this.run.keys++;
    this.run.clear(this.cell);
  }
}
