import { Location } from './location.ts';

/** Sells every item at its fixed price, for as long as the hero stands here. */
export class MerchantLocation extends Location {
  override visit(): void {
    this.journey.events.push({ kind: 'greeted' });
  }
}
