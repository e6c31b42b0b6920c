import { REMATCH, CHALLENGE_AS } from './controls.ts';
import { duelInProgress, matchPoster } from './presses.ts';
import { partOfMatch, partOfDuellist, forgetInMatch, forgetInSpar, forgetInDuellist, partOfSpar } from './forgetting.ts';
import { MATCH, duelOf, MATCH_GAME } from './matches.ts';
import { readDuellist, markMeetings, DUELLIST } from './duellists.ts';
import { declared, type Feature } from '../../core/feature.ts';
import { standingOf, standingText } from './standings.ts';
import { SPAR } from './sparring.ts';
import type { AdventureHooks } from '../adventure/hooks.ts';
import { deadlineOf } from '../../core/public/timed-game.ts';

/** Duels between members, their ratings, and sparring. */
export const DUELS: Feature & AdventureHooks = {
  documents: [
    declared(MATCH, {
      deadline: deadlineOf(MATCH_GAME),
      poster: matchPoster,
      personal: { partOf: partOfMatch, forget: forgetInMatch },
    }),
    declared(DUELLIST, { personal: { partOf: partOfDuellist, forget: forgetInDuellist } }),
    declared(SPAR, { personal: { partOf: partOfSpar, forget: forgetInSpar } }),
  ],
  beforeErasure: markMeetings,
  postingControls: [CHALLENGE_AS, REMATCH],
  timedFight: duelInProgress,
  holdsHero: async (tx, memberId) => Boolean(await duelOf(tx, memberId)),
  tallies: async (tx, memberId) => ({ duelWins: (await readDuellist(tx, memberId)).rating.wins }),
  async statusField(session) {
    const standing = await standingOf(session);
    return (viewer) => ({ name: viewer.words.say('status-duels'), value: standingText(viewer, standing) });
  },
};
