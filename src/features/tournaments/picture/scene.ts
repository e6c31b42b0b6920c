import type { Viewer } from '../../../core/screens/studio.ts';
import type { HeroClass } from '../../../engine/entities/sheet.ts';
import type { Caption } from '../../../pictures/scene.ts';
import { isLive, victorOf } from '../rules/bout.ts';
import { championOf, fateOf, liveBouts } from '../rules/standing.ts';
import type { OpenBracket } from '../rules/tournament.ts';
import { namedEntrants, tierName } from '../screens/names.ts';

/** A knockout. A seed is an index into `entrants`, and null is nobody. */
export interface BracketScene {
  heading: string;
  /** Written on an empty seat of the first tier. */
  bye: string;
  champion: number | null;
  entrants: { name: Caption; class: HeroClass; isOut: boolean }[];
  /** Only those that have begun. */
  tiers: { seeds: [number | null, number | null]; victor: number | null; isLive: boolean }[][];
}

/** A JPEG, 576 wide and at most 660 high. The code that draws it is loaded only now, as it needs the canvas library. */
export async function paintBracket(scene: BracketScene): Promise<Buffer> {
  return (await import('./bracket.ts')).bracketPicture(scene);
}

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
