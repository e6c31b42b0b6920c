import { moveButtons } from '../../../core/screens/sheets.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, COLOURS, lines, notice } from '../../../core/screens/style.ts';
import { countdown } from '../../../platform/chat/escape.ts';
import type { Button, Message } from '../../../platform/chat/message.ts';
import { type Arena, arenaMessage, forBoth, type OpenDuel, SEATS } from '../../duels/index.ts';
import { TOURNAMENT_BOUT, TOURNAMENT_MOVE, TOURNAMENT_WITHDRAW } from '../controls.ts';
import { isLive, type OpenBout, victorOf } from '../rules/bout.ts';
import { fateOf, placeOf, withdrawnFrom } from '../rules/standing.ts';
import { type OpenTournament, seedOf } from '../rules/tournament.ts';
import { closingLines, resultLine } from './bout-lines.ts';
import { type NamedBracket, namedEntrants, tierName, withNames } from './names.ts';

function named(viewer: Viewer, bracket: NamedBracket, { seeds }: OpenBout, duel: OpenDuel): OpenDuel {
  const names = namedEntrants(viewer, bracket);
  const sides = forBoth((seat) => {
    const side = duel.sides[seat];
    return { ...side, hero: { ...side.hero, name: names[seeds[seat] ?? -1]?.plain ?? '' } };
  });
  return { ...duel, sides };
}

function stayingButtons(viewer: Viewer, id: string): Button[] {
  return [
    button(viewer, 'refresh', TOURNAMENT_BOUT.id({ id }), { emoji: '🔄' }),
    button(viewer, 'tournament-withdraw', TOURNAMENT_WITHDRAW.id({ id, step: 'ask' }), { emoji: '🏳️' }),
  ];
}

/** Whoever wins a tier's last bout is in the next one at once, and would otherwise never see the blow. */
function wayHere(viewer: Viewer, bracket: NamedBracket, tier: number, seed: number): string | undefined {
  const bout = bracket.tiers[tier - 1]?.find((each) => victorOf(each) === seed);
  return bout && closingLines(viewer, bracket, bout);
}

/** Where a knockout reads a result otherwise than a duel does: a draw has a winner, and to yield is to withdraw. */
function rulingOn(bout: OpenBout): Arena['ruling'] {
  const winner = SEATS.find((seat) => bout.seeds[seat] === victorOf(bout));
  const result = bout.duel?.result;
  if (winner === undefined || !result) return undefined;
  if (result.winner === undefined) return { winner, sentence: 'tournament-own-draw' };
  return result.by === 'yield' ? { winner, sentence: 'tournament-own-walkover' } : undefined;
}

/** A member's latest bout, for them alone, with a remark from the catalogue if one is given. */
export async function ownBout(
  viewer: Viewer,
  { id, phase }: OpenTournament,
  memberId: string,
  remark?: string,
): Promise<Message> {
  const { words } = viewer;
  if (phase.kind === 'called-off') return notice(viewer, `tournament-off-${phase.why}`);
  const seed = seedOf(phase, memberId);
  const place = seed !== undefined && phase.kind === 'drawn' ? placeOf(phase, seed) : undefined;
  if (!place || seed === undefined || phase.kind !== 'drawn') return notice(viewer, 'tournament-watching');
  const bracket = withNames(viewer, phase);
  const { bout, seat } = place;
  const fate = fateOf(phase, seed);
  const buttons = fate === 'fighting' || fate === 'through' ? stayingButtons(viewer, id) : [];
  const standing = fate === 'out' && phase.entrants[seed]?.hasLeft ? 'withdrawn' : fate;
  if (!bout.duel) {
    const walkover = withdrawnFrom(phase, bout).length > 0 && resultLine(viewer, bracket, bout);
    const description = lines(
      walkover,
      words.say(`tournament-own-${standing === 'through' && !walkover ? 'bye' : standing}`),
    );
    return { embeds: [{ description, color: COLOURS.plain }], rows: buttons.length > 0 ? [buttons] : [] };
  }

  const duel = named(viewer, bracket, bout, bout.duel);
  const tier = tierName(viewer, phase, place.tier);
  const memberIds = forBoth((each) => phase.entrants[bout.seeds[each] ?? -1]?.who?.memberId);
  const arena = { id: `${id} ${place.tier}`, duel, memberIds, isLive: true };
  if (!isLive(bout)) {
    return arenaMessage(viewer, {
      ...arena,
      title: words.say('tournament-own-title', { fate, tier }),
      ruling: rulingOn(bout),
      note: words.say(`tournament-own-${standing}`),
      rows: buttons.length > 0 ? [buttons] : [],
    });
  }
  const { hasChosen, charges } = duel.sides[seat];
  const moves = moveButtons(viewer, (move) => TOURNAMENT_MOVE.id({ id, beat: phase.beat, move }), charges > 0);
  return arenaMessage(viewer, {
    ...arena,
    title: words.say('tournament-own-round', { tier, round: duel.round }),
    note: lines(
      remark && `⚠️ ${words.say(remark)}`,
      duel.round === 1 && wayHere(viewer, bracket, place.tier, seed),
      words.say('duel-turn', { when: countdown(bout.turnEnds) }),
      words.say(hasChosen ? 'tournament-own-chosen' : 'tournament-own-fighting'),
    ),
    rows: hasChosen ? [buttons] : [moves, buttons],
  });
}

export function withdrawQuestion(viewer: Viewer, id: string): Message {
  return notice(viewer, 'tournament-withdraw-question', {}, [
    button(viewer, 'fight-on', TOURNAMENT_BOUT.id({ id }), { style: 'primary' }),
    button(viewer, 'tournament-withdraw', TOURNAMENT_WITHDRAW.id({ id, step: 'do' }), { style: 'danger' }),
  ]);
}
