import { BUY } from '../../../core/controls.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import type { Item } from '../../../engine/items/item.ts';
import { MAX_CHOICES } from '../../../platform/chat/limits.ts';
import type { Select } from '../../../platform/chat/message.ts';
import { momentOf, type Showing } from './showing.ts';

/** What an item does for this hero, who may have no room for all of a rise in a statistic. */
export function aboutItem({ words }: Kit, { view }: Showing, id: string, item: Item): string {
  const effects = view.realEffectsOf(item);
  return Object.values(effects).some((amount) => amount > 0)
    ? words.say(`item-${id}.about`, effects)
    : words.say('item-at-limit');
}

/** Undefined if the merchant has nothing that this hero could use. */
export function merchantMenu(kit: Kit, showing: Showing): Select | undefined {
  const { words } = kit;
  const { view } = showing;
  const options = view
    .wares(showing.terms.isOwnHero === true)
    .slice(0, MAX_CHOICES)
    .map(({ id, item }) => ({
      value: id,
      label: words.say('ware', { item: words.say(`item-${id}`), price: item.price }),
      description: words.say('ware-about', { about: aboutItem(kit, showing, id, item), kind: item.kind }),
      emoji: item.emoji,
    }));
  if (options.length === 0) return undefined;
  return { id: BUY.id(momentOf(showing)), placeholder: words.say('menu-buy', { gold: view.pack.purse }), options };
}
