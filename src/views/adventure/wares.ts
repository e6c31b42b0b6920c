import { MAX_CHOICES } from '../../chat/limits.ts';
import type { Select } from '../../chat/message.ts';
import type { Item } from '../../game/items/item.ts';
import { BUY } from '../controls.ts';
import type { Kit } from '../studio.ts';
import { momentOf, type Showing } from './showing.ts';

export function aboutItem({ words }: Kit, id: string, item: Item): string {
  return words.say(
    `item-${id}.about`,
    Object.fromEntries(Object.entries(item).map(([name, value]) => [name, `${value}`])),
  );
}

export function merchantMenu(kit: Kit, showing: Showing): Select {
  const { words, content } = kit;
  const { purse, gear } = showing.game.journey.pack;
  const wares = Object.entries(content.rules.items).filter(([id]) => !gear.includes(id));
  const options = wares.slice(0, MAX_CHOICES).map(([id, item]) => ({
    value: id,
    label: words.say('ware', { item: words.say(`item-${id}`), price: item.price }),
    description: words.say('ware-about', { about: aboutItem(kit, id, item), kind: item.kind }),
    emoji: item.emoji,
  }));
  return { id: BUY.id(momentOf(showing)), placeholder: words.say('menu-buy', { gold: purse }), options };
}
