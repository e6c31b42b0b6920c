import { PLAY } from '../../../core/controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, CLASS_EMOJI, COLOURS, lines, notice, paragraphs } from '../../../core/screens/style.ts';
import type { Hero } from '../../../engine/entities/heroes.ts';
import { HERO_CLASSES, type HeroClass } from '../../../engine/entities/sheet.ts';
import { escapeText } from '../../../platform/chat/escape.ts';
import type { Button, Message } from '../../../platform/chat/message.ts';
import { NEW_HERO, REPLACE_HERO } from '../controls.ts';

/** One button for each class. Unless told otherwise, each makes a hero and shows the first board. */
export function classButtons(
  { words }: Viewer,
  idOf: (heroClass: HeroClass) => string = (heroClass) => NEW_HERO.id({ class: heroClass }),
): Button[] {
  return HERO_CLASSES.map((heroClass) => ({
    id: idOf(heroClass),
    label: words.say(`class-${heroClass}`),
    emoji: CLASS_EMOJI[heroClass],
    style: 'success',
  }));
}

/** What a member with no hero is shown. */
export function heroOffer(viewer: Viewer, buttons: Button[] = classButtons(viewer), text = 'offer-text'): Message {
  const { words } = viewer;
  const classes = HERO_CLASSES.map(
    (each) => `${CLASS_EMOJI[each]} **${words.say(`class-${each}`)}** ${words.say(`class-${each}.about`)}`,
  );
  const embed = {
    title: words.say('offer-title'),
    description: paragraphs(words.say(text), lines(...classes)),
    footer: words.say('offer-footer'),
    color: COLOURS.gold,
  };
  return { embeds: [embed], rows: [buttons] };
}

export function replaceQuestion(
  viewer: Viewer,
  old: { hero: Hero; heroId: string },
  order: { name: string; class: HeroClass },
): Message {
  const names = {
    old: escapeText(old.hero.name),
    oldClass: viewer.words.say(`class-${old.hero.sheet.class}`),
    name: escapeText(order.name),
    class: viewer.words.say(`class-${order.class}`),
  };
  return notice(viewer, 'replace-question', names, [
    button(viewer, 'keep-hero', PLAY.id({}), { style: 'primary' }),
    button(viewer, 'replace', REPLACE_HERO.id({ hero: old.heroId, class: order.class, name: order.name }), {
      style: 'danger',
    }),
  ]);
}
