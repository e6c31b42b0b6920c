import type { Viewer } from '../../../core/screens/studio.ts';
import type { Item } from '../../../engine/items/item.ts';
import { MAX_CHOICES } from '../../../platform/chat/limits.ts';
import type { Select } from '../../../platform/chat/message.ts';
import { BUY } from '../controls.ts';
import { momentOf, type ShownRun } from './shown-run.ts';

/** What an item does for this hero, who may have no room for all of a rise in a statistic. */
export function aboutItem({ words }: Viewer, { view }: ShownRun, id: string, item: Item): string {
  const effects = view.realEffectsOf(item);
  return Object.values(effects).some((amount) => amount > 0)
    ? words.say(`item-${id}.about`, effects)
    : words.say('item-at-limit');
}

/** Undefined if the merchant has nothing that this hero could use. */
export function merchantMenu(viewer: Viewer, shown: ShownRun): Select | undefined {
  const { words } = viewer;
  const { view } = shown;
  const options = view
    .wares(shown.terms.isOwnHero === true)
    .slice(0, MAX_CHOICES)
    .map(({ id, item }) => ({
      value: id,
      label: words.say('ware', { item: words.say(`item-${id}`), price: item.price }),
      description: words.say('ware-about', { about: aboutItem(viewer, shown, id, item), kind: item.kind }),
      emoji: item.emoji,
    }));
  if (options.length === 0) return undefined;
  return { id: BUY.id(momentOf(shown)), placeholder: words.say('menu-buy', { gold: view.pack.purse }), options };
}
