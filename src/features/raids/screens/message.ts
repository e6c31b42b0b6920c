import { NEW_RAID, RAID_JOIN, RAID_MOVE, RAID_RULES, RAID_START, SHOW_RAID } from '../../../core/controls.ts';
import { healthLine, moveButtons, moveName } from '../../../core/screens/sheets.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { button, COLOURS, illustrated, lines, notice, paragraphs, playButton } from '../../../core/screens/style.ts';
import type { Move } from '../../../engine/combat/move.ts';
import { countdown } from '../../../platform/chat/escape.ts';
import type { Embed, Message, Row } from '../../../platform/chat/message.ts';
import { raiderOf } from '../rules/raid.ts';
import { MAX_RAIDERS } from '../rules/rules.ts';
import type { OpenRaid, OpenRaider } from '../rules/state.ts';
import { bossName, raidAlt, raidScene, tellProse } from './picture.ts';
import { finalRoster, forecastFields, liveRoster, namedParty } from './roster.ts';

interface RaidView {
  id: string;
  raid: OpenRaid;
  turnEnds: number;
  ownChoice?: Move;
}

const SUMS = ['covered', 'breached', 'healed', 'fell', 'rose'] as const;

function lastRound(kit: Kit, { last }: OpenRaid): string | undefined {
  if (!last) return undefined;
  const { words } = kit;
  const { dealt, taken, wasBluff } = last;
  return lines(
    words.say('raid-played', { move: moveName(kit, last.move), bluff: wasBluff ? 'yes' : 'no', dealt, taken }),
    ...SUMS.map((sum) => last[sum] > 0 && words.say(`raid-${sum}`, { amount: last[sum] })),
  );
}

function bossLine(kit: Kit, raid: OpenRaid): string {
  return `**${bossName(kit, raid)}** · ${healthLine(kit, raid.health, raid.maxHealth)}`;
}

function clockLine(kit: Kit, { raid, turnEnds }: RaidView): string {
  const when = countdown(turnEnds);
  if (raid.isGathering)
    return kit.words.say('raid-gathering', { when, caller: namedParty(kit, raid)[0]?.escaped ?? '' });
  return kit.words.say(raid.silences > 0 ? 'raid-silent' : 'raid-turn', { when });
}

function liveEmbed(kit: Kit, view: RaidView, reader?: OpenRaider): Embed {
  const { raid } = view;
  const { words, content } = kit;
  const { boss, round, tell } = raid;
  const { rounds } = content.raids;
  const moves = { likely: moveName(kit, tell.likely), bluff: moveName(kit, tell.bluff) };
  return {
    title: words.say('raid-title', { round, rounds }),
    description: paragraphs(
      lastRound(kit, raid) ?? lines(words.say(`raid-boss-${boss}.about`), words.say('raid-opening')),
      lines(bossLine(kit, raid), words.say('raid-tell', { tell: tellProse(kit, raid), ...moves })),
      lines(round === rounds && words.say('raid-last-round'), clockLine(kit, view)),
    ),
    fields: [...forecastFields(kit, raid, reader), ...liveRoster(kit, raid)],
    footer: words.say('raid-crib'),
    color: COLOURS.danger,
  };
}

function endedEmbed(kit: Kit, raid: OpenRaid, result: NonNullable<OpenRaid['result']>): Embed {
  const { words, content } = kit;
  const { pay, roundsForPay } = content.raids;
  return {
    title: words.say('raid-ended', { result, boss: bossName(kit, raid) }),
    description: paragraphs(
      result !== 'abandoned' && lastRound(kit, raid),
      lines(words.say('raid-result', { result, round: raid.round }), result !== 'won' && bossLine(kit, raid)),
    ),
    fields: finalRoster(kit, raid),
    footer: result === 'won' ? words.say('raid-pay', { wins: pay.length, roundsForPay }) : undefined,
    color: result === 'won' ? COLOURS.gold : COLOURS.plain,
  };
}

function rowsOf(kit: Kit, { id, raid }: RaidView): Row[] {
  if (raid.result)
    return [[button(kit, 'raid-again', NEW_RAID.id({}), { emoji: '⚔️', style: 'success' }), playButton(kit)]];
  const disabled = raid.raiders.length >= MAX_RAIDERS;
  // Whoever joins brings a charge.
  const hasCharge = !disabled || raid.raiders.some(({ charges }) => charges > 0);
  return [
    moveButtons(kit, (move) => RAID_MOVE.id({ raid: id, round: raid.round, move }), hasCharge),
    [
      button(kit, 'raid-join', RAID_JOIN.id({ raid: id }), { emoji: '🙋', style: 'success', disabled }),
      ...(raid.isGathering ? [button(kit, 'raid-start', RAID_START.id({ raid: id }), { emoji: '⏩' })] : []),
      button(kit, 'raid-rules', RAID_RULES.id({}), { emoji: '❔' }),
    ],
  ];
}

/** The raid's one public message. Its mentions are in the embed, and notify nobody. */
export async function raidMessage(kit: Kit, view: RaidView, reader?: OpenRaider): Promise<Message> {
  const { raid } = view;
  const scene = raidScene(kit, raid);
  const picture = await kit.paint((painter) => painter.raid(scene));
  const embed = raid.result ? endedEmbed(kit, raid, raid.result) : liveEmbed(kit, view, reader);
  return illustrated(embed, rowsOf(kit, view), 'raid.jpg', picture, raidAlt(kit, scene));
}

/** The same for one member, with a remark from the catalogue if one is given. It works without the public message. */
export async function raidCopy(kit: Kit, view: RaidView, memberId: string, remark?: string): Promise<Message> {
  const { words } = kit;
  const reader = raiderOf(view.raid, memberId);
  const message = await raidMessage(kit, view, reader);
  if (view.raid.result) return message;
  const refresh = button(kit, 'refresh', SHOW_RAID.id({ raid: view.id }), { emoji: '🔄' });
  return {
    ...message,
    content: lines(
      remark && `⚠️ ${words.say(remark)}`,
      reader?.isStandIn && words.say('raid-own-class', { class: words.say(`class-${reader.class}`) }),
      view.ownChoice && words.say('raid-own-choice', { move: moveName(kit, view.ownChoice) }),
      words.say('raid-copy'),
    ),
    rows: [...(message.rows ?? []), [refresh, playButton(kit)]],
  };
}

export function raidRules(kit: Kit): Message {
  const { rounds, cover, breach, tribute, pay, roundsForPay } = kit.content.raids;
  return notice(kit, 'raid-rules', {
    rounds,
    covered: cover.warrior,
    breach: breach.damage,
    breached: breach.allies,
    healing: tribute.health,
    healed: tribute.allies,
    roundsForPay,
    pay: kit.words.list(pay.map(String)),
  });
}
