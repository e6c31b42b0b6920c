import { declared, type Feature } from '../../core/feature.ts';
import { deadlineOf } from '../../core/public/timed-game.ts';
import type { AdventureHooks } from '../adventure/index.ts';
import { CALL } from './calls.ts';
import { forgetInTournament, partOfTournament } from './entries.ts';
import { boutInProgress, callPoster, tournamentPoster } from './presses.ts';
import { SERVER_TOURNAMENT, TOURNAMENT, TOURNAMENT_GAME } from './tournaments.ts';

export { cancelTournament } from './entries.ts';
export { type BracketScene, bracketScene, paintBracket } from './picture/scene.ts';
export { answerWith, openSignUps, SIGN_UP_MINUTES, startNow, TOURNAMENT_PRESSES } from './presses.ts';
export { drawBracket, withdraw } from './rules/bracket.ts';
export { openBracket } from './rules/tournament.ts';

/** Knockouts of duels, which a manager opens. */
export const TOURNAMENTS: Feature & AdventureHooks = {
  documents: [
    declared(TOURNAMENT, {
      deadline: deadlineOf(TOURNAMENT_GAME),
      isUrgent: true,
      followsClock: true,
      poster: tournamentPoster,
      personal: { partOf: partOfTournament, forget: forgetInTournament },
    }),
    declared(SERVER_TOURNAMENT),
    declared(CALL, { deadline: async (tx, id) => tx.delete(CALL, id), poster: callPoster }),
  ],
  timedFight: boutInProgress,
};
