import { DRINK, WEAR } from '../../../core/controls.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { COLOURS, lines, playButton } from '../../../core/screens/style.ts';
import type { Message, Row, SelectOption } from '../../../platform/chat/message.ts';
import { vitalsOf } from './bearings.ts';
import { momentOf, type Showing } from './showing.ts';
import { aboutItem } from './wares.ts';

function optionsFor(kit: Kit, showing: Showing, ids: readonly string[]): SelectOption[] {
  return ids.flatMap((id) => {
    const item = kit.content.rules.items[id];
    return item
      ? [
          {
            value: id,
            label: kit.words.say(`item-${id}`),
            description: aboutItem(kit, showing, id, item),
            emoji: item.emoji,
          },
        ]
      : [];
  });
}

/** Each spare piece, and where every place is taken, each piece that it could replace. The value is `item:instead`. */
function wearOptions(kit: Kit, showing: Showing): SelectOption[] {
  const {
    pack: { gear, worn },
    tuning,
  } = showing.view;
  const spare = optionsFor(
    kit,
    showing,
    gear.filter((id) => !worn.includes(id)),
  );
  if (worn.length < tuning.pack.worn) return spare;
  return spare.flatMap((option) =>
    optionsFor(kit, showing, worn).map(({ value, label }) => ({
      ...option,
      value: `${option.value}:${value}`,
      label: kit.words.say('wear-instead', { item: option.label, instead: label }),
    })),
  );
}

/** The pack in two short lines, for the hero's sheet. */
export function packSummary(kit: Kit, showing: Showing): string {
  const { words } = kit;
  const { gear, worn, potions } = showing.view.pack;
  const named = (ids: readonly string[]): string =>
    optionsFor(kit, showing, ids)
      .map(
        ({ value, emoji, label }) => `${emoji} ${label}${worn.includes(value) ? ` (${words.say('pack-worn')})` : ''}`,
      )
      .join(' · ');
  return lines(named(gear) || words.say('status-no-gear'), named(potions) || words.say('status-no-potions'));
}

export function packScreen(kit: Kit, showing: Showing): Message {
  const { words } = kit;
  const { pack, tuning, phase } = showing.view;
  const moment = momentOf(showing);
  const list = (ids: readonly string[]): string =>
    lines(
      ...optionsFor(kit, showing, ids).map(({ value, emoji, label, description }) => {
        const worn = pack.worn.includes(value) ? ` (${words.say('pack-worn')})` : '';
        return `${emoji} **${label}**${worn}: ${description}`;
      }),
    );
  const fields = [
    {
      name: words.say('pack-potions', { count: pack.potions.length, max: tuning.pack.potions }),
      value: list(pack.potions) || words.say('pack-no-potions'),
    },
    {
      name: words.say('pack-gear', { count: pack.worn.length, max: tuning.pack.worn }),
      value: list(pack.gear) || words.say('pack-no-gear'),
    },
  ];
  const menus = [
    {
      id: DRINK.id(moment),
      placeholder: words.say('menu-drink'),
      options: optionsFor(kit, showing, [...new Set(pack.potions)]),
    },
    { id: WEAR.id(moment), placeholder: words.say('menu-wear'), options: wearOptions(kit, showing) },
  ];
  const rows: Row[] = phase.kind === 'exploring' ? menus.filter(({ options }) => options.length > 0) : [];
  const description =
    phase.kind === 'fighting' ? words.say('pack-fighting') : vitalsOf(kit, showing).slice(0, 3).join(' · ');
  return {
    embeds: [{ title: words.say('pack-title'), description, fields, color: COLOURS.gold }],
    rows: [...rows, [playButton(kit)]],
  };
}
