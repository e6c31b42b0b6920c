import { moveButtons } from '../../../core/screens/sheets.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, CLASS_EMOJI, COLOURS, illustrated, lines, notice, paragraphs } from '../../../core/screens/style.ts';
import { countdown } from '../../../platform/chat/escape.ts';
import type { Button, Embed, Message } from '../../../platform/chat/message.ts';
import { classButtons } from '../../adventure/index.ts';
import { HELP } from '../../help/controls.ts';
import { TOURNAMENT_JOIN, TOURNAMENT_LEAVE, TOURNAMENT_MOVE, TOURNAMENT_START } from '../controls.ts';
import { bracketAlt, bracketScene, paintBracket } from '../picture/scene.ts';
import { isLive, victorOf } from '../rules/bout.ts';
import { MAX_ENTRANTS } from '../rules/bracket.ts';
import { championOf, liveBouts, withdrawnFrom } from '../rules/standing.ts';
import type { OpenTournament, SignUp } from '../rules/tournament.ts';
import { closingLines, liveLines, resultLine } from './bout-lines.ts';
import { boutButton } from './call.ts';
import { listedName, type NamedBracket, namedEntrants, SHORT_NAME, tierName, withNames } from './names.ts';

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

/** The bracket in words: the tiers before `end`, latest first. */
function history(viewer: Viewer, bracket: NamedBracket, end: number): string {
  const tiers = bracket.tiers.slice(0, end).map((bouts, tier) => {
    const results = lines(...bouts.map((bout) => resultLine(viewer, bracket, bout)));
    return results && lines(`**${tierName(viewer, bracket, tier)}**`, results);
  });
  return paragraphs(...tiers.toReversed());
}

/**
 * The last bout that was fought before the tier `end`, and the withdrawals that have decided others since. They may
 * have closed their tier, and then appear nowhere else in words.
 */
function latestResult(viewer: Viewer, bracket: NamedBracket, end: number): string {
  const bouts = bracket.tiers.slice(0, end).flat();
  const fought = bouts.filter((bout) => bout.duel?.result);
  const latest = fought.sort((a, b) => a.beat - b.beat).at(-1);
  const walkovers = bouts.filter((bout) => bout.beat > (latest?.beat ?? 0) && withdrawnFrom(bracket, bout).length > 0);
  return lines(
    latest && closingLines(viewer, bracket, latest),
    ...walkovers.map((bout) => resultLine(viewer, bracket, bout)),
  );
}

function verdict(viewer: Viewer, bracket: NamedBracket): string {
  const champion = championOf(bracket);
  if (champion === null) return viewer.words.say('tournament-no-champion');
  const name = namedEntrants(viewer, bracket)[champion]?.full ?? '';
  return viewer.words.say('tournament-champion', { name, count: bracket.entrants.length });
}

/** The tier in hand. It comes last, so that the live bouts stand right above the buttons. */
function ringside(viewer: Viewer, bracket: NamedBracket): Embed {
  const tier = bracket.tiers.at(-1) ?? [];
  const decided = lines(...tier.map((bout) => !isLive(bout) && closingLines(viewer, bracket, bout)));
  const isFresh = !tier.some((bout) => bout.duel?.result);
  const before = isFresh && viewer.allowed.embeds && latestResult(viewer, bracket, -1);
  const withdrawals = tier
    .map(victorOf)
    .map(
      (seed) =>
        seed !== null &&
        bracket.entrants[seed]?.hasLeft &&
        viewer.words.say('tournament-withdrew', { name: listedName(bracket, seed) }),
    );
  return {
    title: tierName(viewer, bracket),
    description: paragraphs(
      before && lines(viewer.words.say('tournament-just-decided'), before),
      lines(decided, ...withdrawals),
      lines(...liveBouts(bracket).map((bout) => liveLines(viewer, bracket, bout))),
    ),
    footer: lines(viewer.words.say('tournament-key'), viewer.allowed.embeds && viewer.words.say('duel-crib')),
    color: COLOURS.danger,
  };
}

async function bracketMessage(viewer: Viewer, id: string, bracket: NamedBracket): Promise<Message> {
  const { words } = viewer;
  const scene = bracketScene(viewer, bracket);
  const picture = await viewer.paint(() => paintBracket(scene));
  const framed = (title: string, description: string): Message => {
    const embed = { title, description: description || undefined, color: COLOURS.gold };
    return illustrated(embed, [], 'bracket.jpg', picture, bracketAlt(viewer, scene));
  };
  if (liveBouts(bracket).length === 0) {
    const results = picture
      ? latestResult(viewer, bracket, bracket.tiers.length)
      : history(viewer, bracket, bracket.tiers.length);
    const title = words.say(scene.champion === null ? 'tournament-title-over' : 'tournament-title-won');
    return { ...framed(title, paragraphs(verdict(viewer, bracket), results)), rows: [[boutButton(viewer, id)]] };
  }
  const isWrittenOut = !picture && viewer.allowed.embeds;
  const top = framed(words.say('tournament-title'), isWrittenOut ? history(viewer, bracket, -1) : '');
  return {
    ...top,
    embeds: [...top.embeds, ringside(viewer, bracket)],
    rows: [
      moveButtons(viewer, (move) => TOURNAMENT_MOVE.id({ id, beat: bracket.beat, move }), true),
      [boutButton(viewer, id), button(viewer, 'help', HELP.id({ topic: 'duel' }), { emoji: '❔' })],
    ],
  };
}

/** The tournament's one public message, in whatever phase it is. */
export async function tournamentMessage(viewer: Viewer, { id, phase }: OpenTournament): Promise<Message> {
  if (phase.kind === 'called-off') return notice(viewer, `tournament-off-${phase.why}`);
  return phase.kind === 'sign-up'
    ? signUpMessage(viewer, id, phase)
    : bracketMessage(viewer, id, withNames(viewer, phase));
}
