import { escapeText } from '../chat/escape.ts';
import type { Message } from '../chat/message.ts';
import { levelOf } from '../game/campaign/career.ts';
import { tasksLine, vitalsOf } from './adventure/bearings.ts';
import type { Showing } from './adventure/showing.ts';
import { ACHIEVEMENTS, PACK } from './controls.ts';
import { type Standing, standingText } from './duel/leaderboard.ts';
import { mapTitle } from './names.ts';
import { statisticLines } from './sheets.ts';
import type { Kit } from './studio.ts';
import { button, CLASS_EMOJI, COLOURS, lines, playButton } from './style.ts';

export function statusScreen(kit: Kit, showing: Showing, standing: Standing | undefined): Message {
  const { words } = kit;
  const { map, game, career, gold } = showing;
  const { hero, phase, tuning } = game.journey;
  const { experience } = career;
  const level = levelOf(career, tuning);
  const next = tuning.growth.experience[level - 1];
  const growth = next ? words.say('experience', { experience, next }) : words.say('experience-top', { experience });
  const progress = lines(
    `**${mapTitle(kit, map)}**`,
    phase.kind !== 'exploring' && words.say(`status-${phase.kind}`),
    phase.kind !== 'won' && tasksLine(kit, game.journey),
  );
  const embed = {
    title: words.say('status-title'),
    description: lines(
      `${CLASS_EMOJI[hero.class]} **${escapeText(hero.name)}** · ${words.say(`class-${hero.class}`)} · ${words.say('level', { level })} · ${growth}`,
      words.say(`class-${hero.class}.about`),
      map.origin !== 'shipped' &&
        `${words.say(map.origin === 'server' ? 'advice-server' : 'status-standard')} ${words.say('status-own-gold', { gold })}`,
    ),
    fields: [
      { name: words.say('status-sheet'), value: statisticLines(kit, hero.sheet), inline: true },
      { name: words.say('status-condition'), value: lines(...vitalsOf(kit, showing)), inline: true },
      { name: words.say('status-tasks'), value: progress },
      { name: words.say('status-duels'), value: standingText(kit, standing) },
    ],
    color: COLOURS.gold,
  };
  const buttons = [
    playButton(kit),
    button(kit, 'pack', PACK.id({}), { emoji: '🎒' }),
    button(kit, 'achievements', ACHIEVEMENTS.id({}), { emoji: '🏅' }),
  ];
  return { embeds: [embed], rows: [buttons] };
}
