import { TOURNAMENT_JOIN, TOURNAMENT_LEAVE, TOURNAMENT_START } from '../controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, CLASS_EMOJI, COLOURS, lines, paragraphs } from '../../../core/screens/style.ts';
import { countdown } from '../../../platform/chat/escape.ts';
import type { Button, Message } from '../../../platform/chat/message.ts';
import { classButtons } from '../../adventure/screens/heroes.ts';
import { MAX_ENTRANTS } from '../rules/seeding.ts';
import type { SignUp } from '../rules/tournament.ts';
import { namedEntrants, SHORT_NAME } from './names.ts';

/** Each makes a hero and joins, in one press. */
export function joinAsButtons(viewer: Viewer, id: string): Button[] {
  return classButtons(viewer, (heroClass) => TOURNAMENT_JOIN.id({ id, class: heroClass }));
}

export function signUpMessage(viewer: Viewer, id: string, { entrants, startsAt }: SignUp): Message {
  const { words } = viewer;
  const names = namedEntrants(viewer, { entrants }, viewer.allowed.embeds ? undefined : SHORT_NAME);
  const roster = entrants.map((each, index) => `${CLASS_EMOJI[each.class]} ${names[index]?.full}`);
  const description = paragraphs(
    words.say('tournament-invitation', { when: countdown(startsAt) }),
    words.say('tournament-rules'),
    lines(words.say('tournament-roster', { count: roster.length, most: MAX_ENTRANTS }), ...roster),
  );
  const footer = words.say('tournament-newcomers');
  return {
    embeds: [{ title: words.say('tournament-title-open'), description, footer, color: COLOURS.gold }],
    rows: [
      [
        button(viewer, 'tournament-join', TOURNAMENT_JOIN.id({ id }), { emoji: '⚔️', style: 'primary' }),
        button(viewer, 'tournament-leave', TOURNAMENT_LEAVE.id({ id })),
        button(viewer, 'tournament-start', TOURNAMENT_START.id({ id })),
      ],
      joinAsButtons(viewer, id),
    ],
  };
}
