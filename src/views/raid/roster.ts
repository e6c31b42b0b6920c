import { mention } from '../../chat/escape.ts';
import type { Field } from '../../chat/message.ts';
import { hasFallen, type OpenRaid, type OpenRaider } from '../../game/raid/state.ts';
import type { Kit } from '../studio.ts';
import { CLASS_EMOJI, lines, MOVE_EMOJI } from '../style.ts';

const GROUPS = ['thinking', 'chosen', 'fallen', 'away'] as const;
/** With the longest ids and the gold, a whole party would not fit one field. */
const ROWS_A_FIELD = 13;

function groupOf(raider: OpenRaider): (typeof GROUPS)[number] {
  if (hasFallen(raider)) return 'fallen';
  if (raider.hasChosen) return 'chosen';
  return raider.isAway ? 'away' : 'thinking';
}

function who(raider: OpenRaider): string {
  return `${CLASS_EMOJI[raider.class]} ${mention(raider.memberId)}`;
}

function vitals(raider: OpenRaider): string {
  return hasFallen(raider)
    ? who(raider)
    : `${who(raider)} ❤️${raider.health} ${MOVE_EMOJI.power.repeat(raider.charges)}`.trim();
}

/** The party by what each is doing, so that all can see whose choice is in and who is waited for. */
export function liveRoster({ words }: Kit, { raiders }: OpenRaid): Field[] {
  return GROUPS.flatMap((group) => {
    const members = raiders.filter((raider) => groupOf(raider) === group);
    if (members.length === 0) return [];
    return { name: words.say(`raid-group-${group}`, { count: members.length }), value: lines(...members.map(vitals)) };
  });
}

export function finalRoster({ words }: Kit, { raiders }: OpenRaid): Field[] {
  const rows = raiders
    .toSorted((a, b) => b.dealt - a.dealt)
    .map((raider) => {
      const gold = raider.paid === undefined ? '' : ` · ${words.say('raid-gold', { gold: raider.paid })}`;
      return `${who(raider)} 💥${raider.dealt}${gold}`;
    });
  return [
    { name: words.say('raid-group-party'), value: lines(...rows.slice(0, ROWS_A_FIELD)) },
    { name: words.say('raid-group-rest'), value: lines(...rows.slice(ROWS_A_FIELD)) },
  ].filter(({ value }) => value !== '');
}
