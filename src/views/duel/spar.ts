import type { Button, Message } from '../../chat/message.ts';
import type { Move } from '../../game/combat/move.ts';
import type { OpenDuel } from '../../game/duel/duel.ts';
import type { HeroClass } from '../../game/entities/sheet.ts';
import { HELP, PLAY, SPAR_AGAIN, SPAR_AS, SPAR_MOVE } from '../controls.ts';
import { classButtons } from '../heroes.ts';
import { moveButtons, moveName } from '../sheets.ts';
import type { Kit } from '../studio.ts';
import { button, lines } from '../style.ts';
import { arenaMessage } from './arena.ts';

/** Each makes a hero and begins a bout, in one press. */
export function sparAsButtons(kit: Kit, partner?: HeroClass): Button[] {
  return classButtons(kit, (heroClass) => SPAR_AS.id({ class: heroClass, partner }));
}

export function sparScreen(
  kit: Kit,
  { id, duel, habit }: { id: string; duel: OpenDuel; habit?: Move },
  hitch?: 'stale' | 'no-charge',
): Promise<Message> {
  const { words } = kit;
  const { round, result } = duel;
  const [player, partner] = duel.sides;
  const named: OpenDuel = {
    ...duel,
    sides: [player, { ...partner, hero: { ...partner.hero, name: words.say('spar-partner') } }],
  };
  const warning = hitch && `⚠️ ${words.say(`hitch-${hitch}`)}`;
  const arena = { id, duel: named, isLive: false };
  if (result) {
    const again = button(kit, 'spar-again', SPAR_AGAIN.id({}), { emoji: '🥊', style: 'success' });
    return arenaMessage(kit, {
      ...arena,
      title: words.say('spar-title-ended', { winner: result.winner ?? 'nobody' }),
      note: habit ? words.say('spar-habit', { move: moveName(kit, habit) }) : words.say('spar-no-habit'),
      rows: [[again, button(kit, 'adventure', PLAY.id({}), { emoji: '🗺️' })]],
    });
  }
  return arenaMessage(kit, {
    ...arena,
    title: words.say('spar-title', { round }),
    note: lines(warning, round === 1 && words.say('spar-opening'), words.say('spar-controls')),
    rows: [
      moveButtons(kit, (move) => SPAR_MOVE.id({ id, round, move }), player.charges > 0),
      [
        button(kit, 'yield', SPAR_MOVE.id({ id, round, move: 'yield' }), { emoji: '🏳️' }),
        button(kit, 'help', HELP.id({ topic: 'fight' }), { emoji: '❔' }),
      ],
    ],
  });
}
