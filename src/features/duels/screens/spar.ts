import type { Values } from '../../../content/catalogue.ts';
import { PLAY } from '../../../core/controls.ts';
import { nameMember } from '../../../core/screens/members.ts';
import { moveButtons, moveName } from '../../../core/screens/sheets.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, lines, notice } from '../../../core/screens/style.ts';
import type { Move } from '../../../engine/combat/move.ts';
import type { HeroClass } from '../../../engine/entities/sheet.ts';
import type { Button, Message } from '../../../platform/chat/message.ts';
import { classButtons } from '../../adventure/index.ts';
import { HELP } from '../../help/controls.ts';
import { SPAR_AGAIN, SPAR_AS, SPAR_MOVE } from '../controls.ts';
import type { OpenDuel } from '../rules/duel.ts';
import { arenaMessage } from './arena.ts';

/** Each makes a hero and begins a bout, in one press. */
export function sparAsButtons(viewer: Viewer, rival: { partner?: HeroClass; ghost?: string } = {}): Button[] {
  return classButtons(viewer, (heroClass) => SPAR_AS.id({ class: heroClass, ...rival }));
}

/** Says why there is no ghost to fight, and offers a bout without one. */
export function noGhost(viewer: Viewer, why: string, values?: Values): Message {
  return notice(viewer, `refusal-${why}`, values, [button(viewer, 'spar', SPAR_AGAIN.id({}), { emoji: '🥊' })]);
}

export function sparScreen(
  viewer: Viewer,
  { id, duel, habit, ghost }: { id: string; duel: OpenDuel; habit?: Move; ghost?: { memberId: string; name: string } },
  refusal?: 'stale' | 'no-charge',
): Promise<Message> {
  const { words } = viewer;
  const { round, result } = duel;
  const [player, partner] = duel.sides;
  const name = ghost ? words.say('ghost-name', { name: ghost.name }) : words.say('spar-partner');
  const member = nameMember(viewer, ghost ?? {});
  const named: OpenDuel = {
    ...duel,
    sides: [player, { ...partner, hero: { ...partner.hero, name } }],
  };
  const warning = refusal && `⚠️ ${words.say(`run-refusal-${refusal}`)}`;
  const arena = { id, duel: named, isLive: false };
  if (result) {
    const rival = ghost ? { ghost: ghost.memberId } : { partner: partner.hero.sheet.class };
    const again = button(viewer, 'spar-again', SPAR_AGAIN.id(rival), {
      emoji: '🥊',
      style: 'success',
    });
    const advice = habit ? words.say('spar-habit', { move: moveName(viewer, habit) }) : words.say('spar-no-habit');
    return arenaMessage(viewer, {
      ...arena,
      title: words.say(ghost ? 'ghost-title-ended' : 'spar-title-ended', { winner: result.winner ?? 'nobody' }),
      note: ghost ? words.say('ghost-ending', { member }) : advice,
      rows: [[again, button(viewer, 'adventure', PLAY.id({}), { emoji: '🗺️' })]],
    });
  }
  return arenaMessage(viewer, {
    ...arena,
    title: words.say(ghost ? 'ghost-title' : 'spar-title', { round }),
    note: lines(
      warning,
      round === 1 && words.say(ghost ? 'ghost-opening' : 'spar-opening', { member }),
      words.say('spar-controls'),
    ),
    rows: [
      moveButtons(viewer, (move) => SPAR_MOVE.id({ id, round, move }), player.charges > 0),
      [
        button(viewer, 'yield', SPAR_MOVE.id({ id, round, move: 'yield' }), { emoji: '🏳️' }),
        button(viewer, 'help', HELP.id({ topic: 'duel' }), { emoji: '❔' }),
      ],
    ],
  });
}
