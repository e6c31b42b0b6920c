import { buy } from '../items/using.ts';
import type { LocalAction, Refusal } from '../run/action.ts';
import { Location, type Offer } from './location.ts';

/** Sells every item at its fixed price, for as long as the hero stands here. */
export class MerchantLocation extends Location {
  override get offer(): Offer {
    return { kind: 'shop' };
  }

  override act(action: LocalAction): Refusal | undefined {
    return action.kind === 'buy' ? buy(this.run, action.item) : super.act(action);
  }

  override visit(): void {
    this.run.tell({ kind: 'greeted' });
  }
}
