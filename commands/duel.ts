import { type Context, choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { ACCEPT, CHALLENGE_AS, DECLINE, REMATCH, WITHDRAW } from '../src/core/controls.ts';
import { channelOf, pressedVenue } from '../src/core/public/answers.ts';
import { notice } from '../src/core/screens/style.ts';
import type { HeroOrder } from '../src/features/adventure/heroes.ts';
import { heroOffer } from '../src/features/adventure/screens/heroes.ts';
import {
  accept,
  type ChallengeRefusal,
  callOff,
  challenge,
  rematch,
  type Terms,
} from '../src/features/duels/challenges.ts';
import { DUEL_MODES } from '../src/features/duels/rules/match.ts';
import {
  acceptAsButtons,
  answerButtons,
  challengeAsButtons,
  rematchAgreed,
  withdrawButton,
} from '../src/features/duels/screens/match.ts';
import { postChallenge, showMatch } from '../src/features/duels/showing.ts';
import { TURN_PRESSES } from '../src/features/duels/turn-presses.ts';
import { on } from '../src/platform/chat/command.ts';
import type { Button } from '../src/platform/chat/message.ts';
import { type Reply, show, whisper } from '../src/platform/chat/reply.ts';
import { namesake } from './create.ts';

function refuse({ viewer }: Context, why: ChallengeRefusal): Reply {
  if (why.refusal === 'no-hero') return whisper(heroOffer(viewer));
  let buttons: Button[] = [];
  if (why.refusal === 'one-challenge') buttons = [withdrawButton(viewer, why.match)];
  if (why.refusal === 'challenged-already') buttons = answerButtons(viewer, why.match);
  return whisper(notice(viewer, `refusal-${why.refusal}`, why, buttons));
}

async function makeChallenge(context: Context, terms: Terms, newHero?: HeroOrder): Promise<Reply> {
  const { session, viewer } = context;
  const outcome = await challenge(session, terms, channelOf(context), newHero);
  if (!('refusal' in outcome)) return postChallenge(context, outcome.id);
  if (outcome.refusal !== 'no-hero') return refuse(context, outcome);
  return whisper(
    heroOffer(viewer, challengeAsButtons(viewer, { ...terms, opponent: terms.opponent.id, name: terms.opponent.name })),
  );
}

async function endChallenge(context: Context, { match }: { match: string }): Promise<Reply> {
  const refusal = await callOff(context.session, match, pressedVenue(context));
  return refusal ? refuse(context, refusal) : showMatch(context, match);
}

export const duel: GameCommand = (words) => ({
  definition: {
    ...described(words, 'duel'),
    options: [
      { ...described(words, 'opponent', 'command-duel.opponent'), type: 'member', required: true },
      { ...described(words, 'stake', 'command-duel.stake'), type: 'integer' },
      {
        ...described(words, 'mode', 'command-duel.mode'),
        type: 'string',
        choices: choicesOf(words, 'mode', DUEL_MODES),
      },
    ],
  },

  async run(context, options) {
    const opponent = options.member('opponent');
    if (!opponent) return whisper(notice(context.viewer, 'refusal-nobody'));
    const terms = {
      opponent,
      stake: options.integer('stake') ?? 0,
      mode: options.oneOf('mode', DUEL_MODES) ?? 'rated',
    };
    return makeChallenge(context, terms);
  },

  presses: [
    // A bot is refused before these buttons are offered.
    on(CHALLENGE_AS, (context, { class: heroClass, opponent, stake, mode, name }) =>
      makeChallenge(
        context,
        { opponent: { id: opponent, name, isBot: false }, stake, mode },
        namesake(context, heroClass),
      ),
    ),
    on(ACCEPT, async (context, { match, class: heroClass }) => {
      const why = await accept(
        context.session,
        match,
        pressedVenue(context),
        heroClass && namesake(context, heroClass),
      );
      if (why?.refusal === 'no-hero') return whisper(heroOffer(context.viewer, acceptAsButtons(context.viewer, match)));
      return why ? refuse(context, why) : showMatch(context, match);
    }),
    on(DECLINE, endChallenge),
    on(WITHDRAW, endChallenge),
    on(REMATCH, async (context, { match }) => {
      const outcome = await rematch(context.session, match, channelOf(context));
      if ('refusal' in outcome) return refuse(context, outcome);
      if ('accepted' in outcome) return show(context.request, rematchAgreed(context.viewer, outcome.accepted));
      return postChallenge(context, outcome.id);
    }),
    ...TURN_PRESSES,
  ],
});
