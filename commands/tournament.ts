import { described, type GameCommand } from '../src/core/context.ts';
import {
  cancelTournament,
  openSignUps,
  SIGN_UP_MINUTES,
  startNow,
  TOURNAMENT_PRESSES,
  tournamentNotice,
} from '../src/features/tournaments/index.ts';

export const tournament: GameCommand = (words) => ({
  definition: {
    ...described(words, 'tournament'),
    managersOnly: true,
    subcommands: [
      {
        ...described(words, 'open', 'command-tournament.open'),
        options: [
          { ...described(words, 'minutes', 'command-tournament.minutes'), type: 'integer', ...SIGN_UP_MINUTES },
        ],
      },
      described(words, 'start', 'command-tournament.start'),
      described(words, 'cancel', 'command-tournament.cancel'),
    ],
  },

  async run(context, options) {
    if (options.subcommand === 'start') return startNow(context);
    if (options.subcommand === 'cancel')
      return tournamentNotice(context, (await cancelTournament(context.session)) ?? 'cancelled');
    return openSignUps(context, options.integer('minutes'));
  },

  presses: TOURNAMENT_PRESSES,
});
