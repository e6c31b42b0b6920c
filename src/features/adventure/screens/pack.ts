import type { Viewer } from '../../../core/screens/studio.ts';
import { COLOURS, lines, playButton } from '../../../core/screens/style.ts';
import { clip, escapeText } from '../../../platform/chat/escape.ts';
import type { Message, Row, SelectOption } from '../../../platform/chat/message.ts';
import { DRINK, WEAR } from '../controls.ts';
import { vitalsOf } from './bearings.ts';
import { nameOfThing } from './names.ts';
import { momentOf, type ShownRun } from './shown-run.ts';
import { aboutItem } from './wares.ts';

const CARRIED_IN_BRIEF = 300;
const CARRIED_IN_FULL = 1000;

/** The named items, each with the author's text if there is room for all of it. */
function carriedText({ view: { items } }: ShownRun): string {
  const names = items.map((item) => `**${escapeText(nameOfThing(item))}**`);
  const full = lines(...items.map(({ text }, index) => (text ? `${names[index]}: ${escapeText(text)}` : names[index])));
  return full.length <= CARRIED_IN_FULL ? full : clip(names.join(' · '), CARRIED_IN_FULL);
}

function optionsFor(viewer: Viewer, shown: ShownRun, ids: readonly string[]): SelectOption[] {
  return ids.flatMap((id) => {
    const item = viewer.content.rules.items[id];
    return item
      ? [
          {
            value: id,
            label: viewer.words.say(`item-${id}`),
            description: aboutItem(viewer, shown, id, item),
            emoji: item.emoji,
          },
        ]
      : [];
  });
}

/** Each spare piece, and where every place is taken, each piece that it could replace. The value is `item:instead`. */
function wearOptions(viewer: Viewer, shown: ShownRun): SelectOption[] {
  const {
    pack: { gear, worn },
    tuning,
  } = shown.view;
  const spare = optionsFor(
    viewer,
    shown,
    gear.filter((id) => !worn.includes(id)),
  );
  if (worn.length < tuning.pack.worn) return spare;
  return spare.flatMap((option) =>
    optionsFor(viewer, shown, worn).map(({ value, label }) => ({
      ...option,
      value: `${option.value}:${value}`,
      label: viewer.words.say('wear-instead', { item: option.label, instead: label }),
    })),
  );
}

/** The pack in two short lines, for the hero's sheet. */
export function packSummary(viewer: Viewer, shown: ShownRun): string {
  const { words } = viewer;
  const { gear, worn, potions } = shown.view.pack;
  const named = (ids: readonly string[]): string =>
    optionsFor(viewer, shown, ids)
      .map(
        ({ value, emoji, label }) => `${emoji} ${label}${worn.includes(value) ? ` (${words.say('pack-worn')})` : ''}`,
      )
      .join(' · ');
  const carried = escapeText(clip(shown.view.items.map(nameOfThing).join(' · '), CARRIED_IN_BRIEF));
  return lines(
    carried && `🎒 ${carried}`,
    named(gear) || words.say('status-no-gear'),
    named(potions) || words.say('status-no-potions'),
  );
}

export function packScreen(viewer: Viewer, shown: ShownRun): Message {
  const { words } = viewer;
  const { pack, tuning, phase } = shown.view;
  const moment = momentOf(shown);
  const list = (ids: readonly string[]): string =>
    lines(
      ...optionsFor(viewer, shown, ids).map(({ value, emoji, label, description }) => {
        const worn = pack.worn.includes(value) ? ` (${words.say('pack-worn')})` : '';
        return `${emoji} **${label}**${worn}: ${description}`;
      }),
    );
  const carried = carriedText(shown);
  const fields = [
    ...(carried ? [{ name: words.say('pack-carried'), value: carried }] : []),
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
      options: optionsFor(viewer, shown, [...new Set(pack.potions)]),
    },
    { id: WEAR.id(moment), placeholder: words.say('menu-wear'), options: wearOptions(viewer, shown) },
  ];
  const rows: Row[] = phase.kind === 'exploring' ? menus.filter(({ options }) => options.length > 0) : [];
  const description =
    phase.kind === 'fighting' ? words.say('pack-fighting') : vitalsOf(viewer, shown).slice(0, 3).join(' · ');
  return {
    embeds: [{ title: words.say('pack-title'), description, fields, color: COLOURS.gold }],
    rows: [...rows, [playButton(viewer)]],
  };
}
