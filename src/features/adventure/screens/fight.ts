import { FIGHT, FLEE, HELP } from '../../../core/controls.ts';
import { contenderOf, fightAlt, gauge, moveButtons, moveName } from '../../../core/screens/sheets.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { button, COLOURS, illustrated, lines, MOVE_EMOJI, paragraphs } from '../../../core/screens/style.ts';
import type { FightView, MapOutline } from '../../../engine/run/view.ts';
import type { FightScene } from '../../../pictures/scene.ts';
import { escapeText } from '../../../platform/chat/escape.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { teaches } from './advice.ts';
import { isOwnMonster, nameOf, portraitOf } from './names.ts';
import { momentOf, type Showing } from './showing.ts';
import { storyOf } from './story.ts';

function tellOf({ words }: Kit, world: MapOutline, { tell, foe }: FightView): string {
  const own = `monster-${foe.type}.${tell.join('-')}`;
  return words.say(words.has(own) && !isOwnMonster(world, foe.type) ? own : `tell-${tell.join('-')}`);
}

export function fightScene(kit: Kit, { view, events }: Showing, fight: FightView): FightScene {
  const { words } = kit;
  const { world, hero } = view;
  const { foe } = fight;
  const last = events.find((event) => event.kind === 'fought');
  return {
    theme: world.blueprint.theme,
    left: {
      name: { text: hero.name, fallback: words.say(`class-${hero.class}`) },
      looks: { hero: hero.class },
      ...contenderOf(kit, hero.health, hero.sheet.maxHealth, fight.charges, last?.hero, last?.foe),
    },
    right: {
      name: { text: nameOf(kit, world, foe.type), fallback: foe.type },
      looks: { monster: portraitOf(kit, world, foe.type) },
      ...contenderOf(kit, foe.health, foe.sheet.maxHealth, fight.foeCharges, last?.foe, last?.hero),
    },
    heading: words.say(last ? 'picture-played-round' : 'picture-first-round', { round: fight.round - 1 }),
    bubble: {
      kind: 'tell',
      text: tellOf(kit, world, fight),
      likely: fight.tell.map((move) => ({ move, label: moveName(kit, move) })),
    },
  };
}

/** What each move would deal and cost against each move of the tell, in the tell's order. */
function forecastLines(kit: Kit, { forecasts, fleeingCost }: FightView, health: number): string {
  const { words } = kit;
  const each = forecasts.map(({ move, outcomes }) => {
    const cases = outcomes.map(({ dealt, taken, healed }) => {
      const figures = words.say('forecast', { dealt, taken, healed });
      return health + healed - taken < 0 ? `${figures} ☠️` : figures;
    });
    return `${MOVE_EMOJI[move]} **${moveName(kit, move)}** ${cases.join(` ${words.say('forecast-or')} `)}`;
  });
  return lines(...each, `🏃 **${words.say('button-flee')}** ${words.say('forecast-flee', { taken: fleeingCost })}`);
}

function furyLine({ words }: Kit, { fury: [fury, ...ahead] }: FightView): string | undefined {
  if (fury > 0) return `🔥 ${words.say('fight-fury', { fury })}`;
  const rounds = ahead.findIndex((later) => later > 0) + 1;
  return rounds ? `🔥 ${words.say('fight-fury-soon', { rounds })}` : undefined;
}

export async function fightScreen(kit: Kit, showing: Showing, fight: FightView): Promise<Message> {
  const { words } = kit;
  const { world, hero } = showing.view;
  const { foe, tell, round } = fight;
  const moment = momentOf(showing);
  const scene = fightScene(kit, showing, fight);
  const picture = await kit.paint((painter) => painter.fight(scene));
  const likely = tell.map((move) => `**${moveName(kit, move)}**`).join(` ${words.say('forecast-or')} `);
  const description = paragraphs(
    storyOf(kit, showing),
    lines(
      `**${escapeText(hero.name)}** ${gauge(kit, hero.health, hero.sheet.maxHealth, fight.charges, !picture)}`,
      `**${escapeText(scene.right.name.text)}** ${gauge(kit, foe.health, foe.sheet.maxHealth, fight.foeCharges, !picture)}`,
    ),
    lines(
      `👁️ *${tellOf(kit, world, fight)}* ${words.say('fight-likely', { likely })}`,
      furyLine(kit, fight),
      forecastLines(kit, fight, hero.health),
    ),
    teaches(kit, showing, 'tells') && `💡 ${words.say(`lesson-tells.${tell[0]}`)}`,
    teaches(kit, showing, 'two-tells') &&
      round === 1 &&
      !showing.view.hasBeatenMonster &&
      `💡 ${words.say('lesson-two-tells')}`,
  );
  const rows = [
    moveButtons(kit, (move) => FIGHT.id({ ...moment, move }), fight.charges > 0),
    [
      button(kit, 'flee', FLEE.id(moment), { emoji: '🏃' }),
      button(kit, 'help', HELP.id({ topic: 'fight' }), { emoji: '❔' }),
    ],
  ];
  const embed = { title: words.say('title-fight', { round }), description, color: COLOURS.danger };
  return illustrated(embed, rows, 'fight.jpg', picture, fightAlt(kit, scene));
}
