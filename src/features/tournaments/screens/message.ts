import { HELP, TOURNAMENT_MOVE } from '../../../core/controls.ts';
import { moveButtons } from '../../../core/screens/sheets.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { button, COLOURS, illustrated, lines, notice, paragraphs } from '../../../core/screens/style.ts';
import type { Embed, Message } from '../../../platform/chat/message.ts';
import { isLive, victorOf } from '../rules/bout.ts';
import { championOf, liveBouts, withdrawnFrom } from '../rules/standing.ts';
import type { OpenTournament } from '../rules/tournament.ts';
import { closingLines, liveLines, resultLine } from './bout-lines.ts';
import { bracketAlt, bracketScene } from './bracket-scene.ts';
import { boutButton } from './call.ts';
import { listedName, type NamedBracket, namedEntrants, tierName, withNames } from './names.ts';
import { signUpMessage } from './sign-up.ts';

/** The bracket in words: the tiers before `end`, latest first. */
function history(kit: Kit, bracket: NamedBracket, end: number): string {
  const tiers = bracket.tiers.slice(0, end).map((bouts, tier) => {
    const results = lines(...bouts.map((bout) => resultLine(kit, bracket, bout)));
    return results && lines(`**${tierName(kit, bracket, tier)}**`, results);
  });
  return paragraphs(...tiers.toReversed());
}

/**
 * The last bout that was fought before the tier `end`, and the withdrawals that have decided others since. They may
 * have closed their tier, and then appear nowhere else in words.
 */
function latestResult(kit: Kit, bracket: NamedBracket, end: number): string {
  const bouts = bracket.tiers.slice(0, end).flat();
  const fought = bouts.filter((bout) => bout.duel?.result);
  const latest = fought.sort((a, b) => a.beat - b.beat).at(-1);
  const walkovers = bouts.filter((bout) => bout.beat > (latest?.beat ?? 0) && withdrawnFrom(bracket, bout).length > 0);
  return lines(
    latest && closingLines(kit, bracket, latest),
    ...walkovers.map((bout) => resultLine(kit, bracket, bout)),
  );
}

function verdict(kit: Kit, bracket: NamedBracket): string {
  const champion = championOf(bracket);
  if (champion === null) return kit.words.say('tournament-no-champion');
  const name = namedEntrants(kit, bracket)[champion]?.full ?? '';
  return kit.words.say('tournament-champion', { name, count: bracket.entrants.length });
}

/** The tier in hand. It comes last, so that the live bouts stand right above the buttons. */
function ringside(kit: Kit, bracket: NamedBracket): Embed {
  const tier = bracket.tiers.at(-1) ?? [];
  const decided = lines(...tier.map((bout) => !isLive(bout) && closingLines(kit, bracket, bout)));
  const isFresh = !tier.some((bout) => bout.duel?.result);
  const before = isFresh && kit.allowed.embeds && latestResult(kit, bracket, -1);
  const withdrawals = tier
    .map(victorOf)
    .map(
      (seed) =>
        seed !== null &&
        bracket.entrants[seed]?.hasLeft &&
        kit.words.say('tournament-withdrew', { name: listedName(bracket, seed) }),
    );
  return {
    title: tierName(kit, bracket),
    description: paragraphs(
      before && lines(kit.words.say('tournament-just-decided'), before),
      lines(decided, ...withdrawals),
      lines(...liveBouts(bracket).map((bout) => liveLines(kit, bracket, bout))),
    ),
    footer: lines(kit.words.say('tournament-key'), kit.allowed.embeds && kit.words.say('duel-crib')),
    color: COLOURS.danger,
  };
}

async function bracketMessage(kit: Kit, id: string, bracket: NamedBracket): Promise<Message> {
  const { words } = kit;
  const scene = bracketScene(kit, bracket);
  const picture = await kit.paint((painter) => painter.bracket(scene));
  const framed = (title: string, description: string): Message => {
    const embed = { title, description: description || undefined, color: COLOURS.gold };
    return illustrated(embed, [], 'bracket.jpg', picture, bracketAlt(kit, scene));
  };
  if (liveBouts(bracket).length === 0) {
    const results = picture
      ? latestResult(kit, bracket, bracket.tiers.length)
      : history(kit, bracket, bracket.tiers.length);
    const title = words.say(scene.champion === null ? 'tournament-title-over' : 'tournament-title-won');
    return { ...framed(title, paragraphs(verdict(kit, bracket), results)), rows: [[boutButton(kit, id)]] };
  }
  const isWrittenOut = !picture && kit.allowed.embeds;
  const top = framed(words.say('tournament-title'), isWrittenOut ? history(kit, bracket, -1) : '');
  return {
    ...top,
    embeds: [...top.embeds, ringside(kit, bracket)],
    rows: [
      moveButtons(kit, (move) => TOURNAMENT_MOVE.id({ id, beat: bracket.beat, move }), true),
      [boutButton(kit, id), button(kit, 'help', HELP.id({ topic: 'duel' }), { emoji: '❔' })],
    ],
  };
}

/** The tournament's one public message, in whatever phase it is. */
export async function tournamentMessage(kit: Kit, { id, phase }: OpenTournament): Promise<Message> {
  if (phase.kind === 'called-off') return notice(kit, `tournament-off-${phase.why}`);
  return phase.kind === 'sign-up' ? signUpMessage(kit, id, phase) : bracketMessage(kit, id, withNames(kit, phase));
}
