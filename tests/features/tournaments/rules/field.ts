import { HERO_CLASSES } from '../../../../src/engine/entities/sheet.ts';
import { chooseInBout, drawBracket } from '../../../../src/features/tournaments/rules/bracket.ts';
import { liveBouts } from '../../../../src/features/tournaments/rules/standing.ts';

export const PACE = { now: 1_800_000_000_000, openingMs: 120_000, turnMs: 60_000 };

export function field(count, nameOf = (seed) => `Hero ${seed}`, classOf = (seed) => HERO_CLASSES[seed % 3]) {
  const entrants = Array.from({ length: count }, (_, seed) => ({
    who: { memberId: `${10n ** 19n + BigInt(seed)}`, name: nameOf(seed) },
    class: classOf(seed),
    hasLeft: false,
  }));
  return drawBracket(entrants, PACE);
}

export const play = (bracket, seed, move) => chooseInBout(bracket, { seed, move, beat: bracket.beat }, PACE);

/** Every state on the way to the end, as each live bout in turn plays one round. */
export function* playedOut(first, moveOf) {
  let bracket = first;
  yield bracket;
  while (liveBouts(bracket).length > 0) {
    for (const { seeds, duel } of liveBouts(bracket)) {
      for (const seed of seeds) bracket = play(bracket, seed, moveOf(seed, duel.round));
      yield bracket;
    }
  }
}
