import { moveName } from '../../../core/screens/sheets.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { lines } from '../../../core/screens/style.ts';
import { countdown } from '../../../platform/chat/escape.ts';
import { forBoth, isAbandoned, type OpenDuel, opposite, SEATS, type Seat } from '../../duels/index.ts';
import { type OpenBout, victorOf } from '../rules/bout.ts';
import { withdrawnFrom } from '../rules/standing.ts';
import { listedName, type NamedBracket } from './names.ts';

/** What each side played, and what it cost them. */
function lastRound(viewer: Viewer, { sides, result }: OpenDuel, first: Seat = 0): string | undefined {
  const [a, b] = [sides[first], sides[opposite(first)]];
  if (!a.last || !b.last || isAbandoned(result)) return undefined;
  return viewer.words.say('tournament-last-round', {
    a: `${a.missed > 0 ? '⏰ ' : ''}${moveName(viewer, a.last.move)}`,
    b: `${b.missed > 0 ? '⏰ ' : ''}${moveName(viewer, b.last.move)}`,
    dealtByA: a.last.dealt,
    dealtByB: b.last.dealt,
  });
}

/** A live bout: who has chosen, how both stand, the clock and the last round. */
export function liveLines(
  viewer: Viewer,
  bracket: NamedBracket,
  { seeds, duel, turnEnds }: OpenBout,
): string | undefined {
  if (!duel) return undefined;
  const [a, b] = forBoth((seat) => {
    const { hasChosen, health, charges } = duel.sides[seat];
    return `${hasChosen ? '✅' : '⏳'} ${listedName(bracket, seeds[seat] ?? 0)} ❤️${health} ⚡${charges}`;
  });
  const pair = viewer.words.say('tournament-pair', { a, b });
  if (!viewer.allowed.embeds) return pair;
  const turn = viewer.words.say('tournament-turn', { round: duel.round, when: countdown(turnEnds) });
  return lines(pair, `> ${[lastRound(viewer, duel), turn].filter(Boolean).join(' · ')}`);
}

/** How a bout was decided, in one line. Undefined if it is live, or nobody ever had a seat in it. */
export function resultLine(viewer: Viewer, bracket: NamedBracket, bout: OpenBout): string | undefined {
  const victor = victorOf(bout);
  const order = bout.seeds[1] === victor ? bout.seeds.toReversed() : bout.seeds;
  const [a, b] = order.flatMap((seed) => (seed === null ? [] : listedName(bracket, seed)));
  const withdrawn = withdrawnFrom(bracket, bout).map((seed) => listedName(bracket, seed));
  if (!a) return lines(...withdrawn.map((name) => viewer.words.say('tournament-withdrew', { name }))) || undefined;
  if (withdrawn[0]) return viewer.words.say('tournament-result', { how: 'yield', a, b: withdrawn[0] });
  if (!b) return viewer.words.say('tournament-bye', { a });
  const result = bout.duel?.result;
  if (!result) return undefined;
  const how = result.winner !== undefined ? result.by : victor === null ? 'absent' : 'draw';
  return viewer.words.say('tournament-result', { how, a, b });
}

/** The same with the deciding round, which its players have not seen yet if they play on the public message. */
export function closingLines(viewer: Viewer, bracket: NamedBracket, bout: OpenBout): string {
  const victor = SEATS.find((seat) => bout.seeds[seat] === victorOf(bout));
  const last = viewer.allowed.embeds && bout.duel && lastRound(viewer, bout.duel, victor);
  return lines(resultLine(viewer, bracket, bout), last && `> ${last}`);
}
