import { type Nameable, type Naming, nameMembers } from '../../../core/screens/members.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { tiersFor } from '../rules/bracket.ts';
import type { OpenBracket } from '../rules/tournament.ts';

/** In UTF-16 units, so that 32 names fit in the embeds, or in a plain message where those are denied. */
const LISTED_LENGTH = { embeds: 20, plain: 10 };

/** Short enough for 32 names, each with its mention, in a plain message. */
export const SHORT_NAME = 12;

/** In the order of the entrants. */
export function namedEntrants(
  viewer: Viewer,
  { entrants }: Pick<OpenBracket, 'entrants'>,
  maxLength?: number,
): (Nameable & Naming)[] {
  const members = entrants.map(({ who }): Nameable => who ?? { name: viewer.words.say('tournament-erased') });
  return nameMembers(viewer, members, maxLength);
}

/** A bracket with its entrants' short names, which a message repeats many times. */
export interface NamedBracket extends OpenBracket {
  shortNames: string[];
}

export function withNames(viewer: Viewer, bracket: OpenBracket): NamedBracket {
  const entrants = namedEntrants(viewer, bracket, LISTED_LENGTH[viewer.allowed.embeds ? 'embeds' : 'plain']);
  return { ...bracket, shortNames: entrants.map(({ escaped }) => escaped) };
}

/** The seed finds the entrant in the picture. */
export function listedName({ shortNames }: NamedBracket, seed: number): string {
  return `\`${seed + 1}\` ${shortNames[seed]}`;
}

export function tierName({ words }: Viewer, { entrants, tiers }: OpenBracket, tier = tiers.length - 1): string {
  return words.say('tournament-tier', { seats: 2 ** (tiersFor(entrants.length) - tier) });
}
