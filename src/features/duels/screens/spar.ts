import type { Values } from '../../../content/catalogue.ts';
import { HELP, PLAY, SPAR_AGAIN, SPAR_AS, SPAR_MOVE } from '../../../core/controls.ts';
import { nameMember } from '../../../core/screens/members.ts';
import { moveButtons, moveName } from '../../../core/screens/sheets.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { button, lines, notice } from '../../../core/screens/style.ts';
import type { Move } from '../../../engine/combat/move.ts';
import type { HeroClass } from '../../../engine/entities/sheet.ts';
import type { Button, Message } from '../../../platform/chat/message.ts';
import { classButtons } from '../../adventure/screens/heroes.ts';
import type { OpenDuel } from '../rules/duel.ts';
import { arenaMessage } from './arena.ts';

/** Each makes a hero and begins a bout, in one press. */
export function sparAsButtons(kit: Kit, rival: { partner?: HeroClass; ghost?: string } = {}): Button[] {
  return classButtons(kit, (heroClass) => SPAR_AS.id({ class: heroClass, ...rival }));
}

/** Says why there is no ghost to fight, and offers a bout without one. */
export function noGhost(kit: Kit, why: string, values?: Values): Message {
  return notice(kit, `refusal-${why}`, values, [button(kit, 'spar', SPAR_AGAIN.id({}), { emoji: '🥊' })]);
}

export function sparScreen(
  kit: Kit,
  { id, duel, habit, ghost }: { id: string; duel: OpenDuel; habit?: Move; ghost?: { memberId: string; name: string } },
  hitch?: 'stale' | 'no-charge',
): Promise<Message> {
  const { words } = kit;
  const { round, result } = duel;
  const [player, partner] = duel.sides;
  const name = ghost ? words.say('ghost-name', { name: ghost.name }) : words.say('spar-partner');
  const member = nameMember(kit, ghost ?? {});
  const named: OpenDuel = {
    ...duel,
    sides: [player, { ...partner, hero: { ...partner.hero, name } }],
  };
  const warning = hitch && `⚠️ ${words.say(`hitch-${hitch}`)}`;
  const arena = { id, duel: named, isLive: false };
  if (result) {
    const rival = ghost ? { ghost: ghost.memberId } : { partner: partner.hero.sheet.class };
    const again = button(kit, 'spar-again', SPAR_AGAIN.id(rival), {
      emoji: '🥊',
      style: 'success',
    });
    const advice = habit ? words.say('spar-habit', { move: moveName(kit, habit) }) : words.say('spar-no-habit');
    return arenaMessage(kit, {
      ...arena,
      title: words.say(ghost ? 'ghost-title-ended' : 'spar-title-ended', { winner: result.winner ?? 'nobody' }),
      note: ghost ? words.say('ghost-ending', { member }) : advice,
      rows: [[again, button(kit, 'adventure', PLAY.id({}), { emoji: '🗺️' })]],
    });
  }
  return arenaMessage(kit, {
    ...arena,
    title: words.say(ghost ? 'ghost-title' : 'spar-title', { round }),
    note: lines(
      warning,
      round === 1 && words.say(ghost ? 'ghost-opening' : 'spar-opening', { member }),
      words.say('spar-controls'),
    ),
    rows: [
      moveButtons(kit, (move) => SPAR_MOVE.id({ id, round, move }), player.charges > 0),
      [
        button(kit, 'yield', SPAR_MOVE.id({ id, round, move: 'yield' }), { emoji: '🏳️' }),
        button(kit, 'help', HELP.id({ topic: 'duel' }), { emoji: '❔' }),
      ],
    ],
  });
}
