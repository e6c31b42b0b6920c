import type { Viewer } from '../../../core/screens/studio.ts';
import type { BracketScene } from '../picture/scene.ts';
import { isLive, victorOf } from '../rules/bout.ts';
import { championOf, fateOf, liveBouts } from '../rules/standing.ts';
import type { OpenBracket } from '../rules/tournament.ts';
import { namedEntrants, tierName } from './names.ts';

/** It holds nothing of a bout but its outcome, so the picture stays the same while moves are made. */
export function bracketScene(viewer: Viewer, bracket: OpenBracket): BracketScene {
  const { words } = viewer;
  const names = namedEntrants(viewer, bracket);
  const champion = championOf(bracket);
  const ending = champion === null ? 'tournament-picture-nobody' : 'tournament-picture-champion';
  return {
    heading: liveBouts(bracket).length > 0 ? tierName(viewer, bracket) : words.say(ending),
    bye: words.say('tournament-picture-bye'),
    champion,
    entrants: bracket.entrants.map((entrant, seed) => ({
      name: { text: names[seed]?.plain ?? '', fallback: words.say(`class-${entrant.class}`) },
      class: entrant.class,
      isOut: fateOf(bracket, seed) === 'out',
    })),
    tiers: bracket.tiers.map((tier) =>
      tier.map((bout) => ({ seeds: bout.seeds, victor: victorOf(bout), isLive: isLive(bout) })),
    ),
  };
}

export function bracketAlt({ words }: Viewer, { heading, entrants }: BracketScene): string {
  const left = entrants.flatMap(({ name, isOut }) => (isOut ? [] : name.text));
  return words.say('tournament-alt', { count: entrants.length, heading, left: left.length, names: words.list(left) });
}
