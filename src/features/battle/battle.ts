import { healthLine, statisticLines } from '../../core/screens/sheets.ts';
import type { Viewer } from '../../core/screens/studio.ts';
import { CLASS_EMOJI, COLOURS, lines } from '../../core/screens/style.ts';
import type { Battle } from '../../engine/combat/auto-battle.ts';
import type { Embed } from '../../platform/chat/message.ts';

/** Both sheets and the winner of an auto-battle. */
export function battleEmbed(viewer: Viewer, { fighters, blows, winner }: Battle): Embed {
  const { words } = viewer;
  const victor = fighters[winner];
  const loser = fighters[winner === 0 ? 1 : 0];
  const fields = fighters.map((fighter, index) => ({
    name: `${CLASS_EMOJI[fighter.class]} ${fighter.name} · ${words.say(`class-${fighter.class}`)}`,
    value: lines(
      statisticLines(viewer, fighter),
      words.say('battle-blow', { damage: blows.find(({ attacker }) => attacker === index)?.damage ?? 0 }),
      healthLine(viewer, fighter.health, fighter.maxHealth),
    ),
    inline: true,
  }));
  return {
    title: words.say('battle-title', { winner: victor.name }),
    description: words.say('battle-result', {
      winner: victor.name,
      loser: loser.name,
      blows: blows.length,
      health: victor.health,
    }),
    fields,
    color: COLOURS.gold,
  };
}
