import { declared, type Feature } from '../../core/feature.ts';
import { callPoster, tournamentPoster } from './posters.ts';
import { TOURNAMENT_GAME, TOURNAMENT, FIXTURE } from './tournaments.ts';
import { CALL } from './calls.ts';
import type { AdventureHooks } from '../adventure/hooks.ts';
import { partOfTournament, forgetInTournament } from './forgetting.ts';
import { deadlineOf } from '../../core/public/timed-game.ts';
import { boutInProgress } from './presses.ts';

/** Knockouts of duels, which a manager opens. */
export const TOURNAMENTS: Feature & AdventureHooks = {
  documents: [
    declared(TOURNAMENT, {
      deadline: deadlineOf(TOURNAMENT_GAME),
      poster: tournamentPoster,
      personal: { partOf: partOfTournament, forget: forgetInTournament },
    }),
    declared(FIXTURE),
    declared(CALL, { deadline: async (tx, id) => tx.delete(CALL, id), poster: callPoster }),
  ],
  timedFight: boutInProgress,
};
