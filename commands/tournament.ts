import { type Context, described, type GameCommand } from '../src/core/context.ts';
import { TOURNAMENT_START } from '../src/core/controls.ts';
import { channelOf, postPublicly, pressedVenue } from '../src/core/public/answers.ts';
import { cancelTournament, openTournament, startTournament } from '../src/features/tournaments/hosting.ts';
import { ENTRANT_PRESSES } from '../src/features/tournaments/presses.ts';
import { linkTo } from '../src/features/tournaments/screens/call.ts';
import { draw, redrawPressed, tell } from '../src/features/tournaments/showing.ts';
import { loadTournament } from '../src/features/tournaments/tournaments.ts';
import { on } from '../src/platform/chat/command.ts';
import type { Reply } from '../src/platform/chat/reply.ts';

/** From a minute to a week. */
const MINUTES = { min: 1, max: 7 * 24 * 60 };

async function open(context: Context, wantedMinutes: number | undefined): Promise<Reply> {
  const { request, session, viewer } = context;
  const minutes = wantedMinutes ?? viewer.content.rules.tuning.tournament.signUpMinutes;
  if (minutes < MINUTES.min || minutes > MINUTES.max) return tell(context, 'bad-minutes', MINUTES);
  if (request.cannotPost.length > 0) {
    const missing = request.cannotPost.map((name) => `**${viewer.words.say(`tournament-needs.${name}`)}**`);
    return tell(context, 'cannot-post', { missing: viewer.words.list(missing) });
  }
  const { id, isNew } = await openTournament(session, minutes, channelOf(context));
  if (isNew) return postPublicly(context, () => draw(context, id));
  const { venue = channelOf(context) } = (await loadTournament(session, id)) ?? {};
  return tell(context, 'one-at-a-time', { link: linkTo(request.guildId, venue) });
}

async function start(context: Context, id?: string): Promise<Reply> {
  const refusal = await startTournament(context.session, id, pressedVenue(context));
  if (refusal) return tell(context, refusal);
  return (id ? redrawPressed(context, id) : undefined) ?? tell(context, 'started');
}

export const tournament: GameCommand = (words) => ({
  definition: {
    ...described(words, 'tournament'),
    managersOnly: true,
    subcommands: [
      {
        ...described(words, 'open', 'command-tournament.open'),
        options: [{ ...described(words, 'minutes', 'command-tournament.minutes'), type: 'integer', ...MINUTES }],
      },
      described(words, 'start', 'command-tournament.start'),
      described(words, 'cancel', 'command-tournament.cancel'),
    ],
  },

  async run(context, options) {
    if (options.subcommand === 'start') return start(context);
    if (options.subcommand === 'cancel') return tell(context, (await cancelTournament(context.session)) ?? 'cancelled');
    return open(context, options.integer('minutes'));
  },

  presses: [
    on(TOURNAMENT_START, (context, { id }) => start(context, id)),
    ...ENTRANT_PRESSES.map((press) => ({ ...press, isForAll: true })),
  ],
});
