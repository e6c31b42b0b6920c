import { on } from '../src/chat/command.ts';
import type { Button } from '../src/chat/message.ts';
import { type Drawing, type Reply, show, whisper } from '../src/chat/reply.ts';
import type { Move } from '../src/game/combat/move.ts';
import { DUEL_MODES } from '../src/game/duel/match.ts';
import { accept, type ChallengeRefusal, callOff, challenge, type Terms } from '../src/sessions/duels/challenges.ts';
import { loadMatch, markPosted, markShown, type Venue } from '../src/sessions/duels/matches.ts';
import { chooseMove, yieldDuel } from '../src/sessions/duels/turns.ts';
import { ACCEPT, ASK_YIELD, DECLINE, DUEL_MOVE, REMATCH, SHOW_DUEL, WITHDRAW, YIELD } from '../src/views/controls.ts';
import {
  acceptAsButtons,
  answerButtons,
  matchCopy,
  matchMessage,
  withdrawButton,
  yieldQuestion,
} from '../src/views/duel/match.ts';
import { heroOffer } from '../src/views/heroes.ts';
import { notice } from '../src/views/style.ts';
import { type Context, choicesOf, described, type GameCommand } from './context.ts';
import { namesake } from './create.ts';

function channelOf({ request }: Context): Venue {
  return { channelId: request.channelId, locale: request.guildLocale, allowed: request.allowed };
}

/** The public message that this request's answer will update, if it is a press on one. */
function pressedVenue(context: Context): Venue | undefined {
  const { input } = context.request;
  return input.kind === 'press' && !input.message.isPrivate
    ? { ...channelOf(context), messageId: input.message.id }
    : undefined;
}

function refuse({ kit }: Context, why: ChallengeRefusal): Reply {
  if (why.refusal === 'no-hero') return whisper(heroOffer(kit));
  let buttons: Button[] = [];
  if (why.refusal === 'one-challenge') buttons = [withdrawButton(kit, why.match)];
  if (why.refusal === 'challenged-already') buttons = answerButtons(kit, why.match);
  return whisper(notice(kit, `refusal-${why.refusal}`, why, buttons));
}

/** The match for this member alone, with a remark from the catalogue if one is given. */
export async function showDuelCopy(context: Context, id: string, remark?: string): Promise<Reply> {
  const shown = await loadMatch(context.session, id);
  if (!shown) return refuse(context, { refusal: 'gone' });
  return show(context.request, await matchCopy(context.kit, shown.match, remark));
}

/** Draws the newest state for a public message. The outbox is relieved only if that is the match's own. */
async function draw({ session, publicKit }: Context, id: string, messageId?: string): Promise<Drawing> {
  const shown = await loadMatch(session, id);
  if (!shown) throw new Error(`The match ${id} is missing`);
  const isOwn = shown.venue.messageId === messageId;
  return {
    message: await matchMessage(publicKit, shown.match),
    onShown: async () => (isOwn ? markShown(session, id, shown.revision) : undefined),
  };
}

/** Shows a change: on the public message if that was pressed, or else in a private copy while the outbox does the rest. */
async function showChange(context: Context, id: string): Promise<Reply> {
  const venue = pressedVenue(context);
  return venue ? { kind: 'shared', draw: () => draw(context, id, venue.messageId) } : showDuelCopy(context, id);
}

async function postChallenge(context: Context, id: string): Promise<Reply> {
  const { message, onShown } = await draw(context, id);
  const onPosted = (messageId: string): Promise<void> => markPosted(context.session, id, messageId).then(onShown);
  return { kind: 'message', message, visibility: 'public', onPosted };
}

export async function playInDuel(context: Context, choice: { id: string; round?: number; move: Move }): Promise<Reply> {
  const refusal = await chooseMove(context.session, choice, pressedVenue(context));
  if (!refusal) return showChange(context, choice.id);
  if (refusal === 'stale' || refusal === 'over') return showDuelCopy(context, choice.id, `refusal-${refusal}`);
  return whisper(notice(context.kit, `refusal-${refusal}`));
}

async function rematch(context: Context, id: string): Promise<Reply> {
  const { session } = context;
  const { match } = (await loadMatch(session, id)) ?? {};
  if (!match) return refuse(context, { refusal: 'gone' });
  if (!match.members.includes(session.memberId)) return refuse(context, { refusal: 'not-yours' });
  const opponent = { id: match.members[match.members[0] === session.memberId ? 1 : 0], isBot: false };
  return issue(context, { opponent, stake: match.stake, mode: match.mode });
}

async function issue(context: Context, terms: Terms): Promise<Reply> {
  const outcome = await challenge(context.session, terms, channelOf(context));
  return 'refusal' in outcome ? refuse(context, outcome) : postChallenge(context, outcome.id);
}

async function endChallenge(context: Context, { match }: { match: string }): Promise<Reply> {
  const refusal = await callOff(context.session, match, pressedVenue(context));
  return refusal ? refuse(context, refusal) : showChange(context, match);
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
    if (!opponent) return whisper(notice(context.kit, 'refusal-nobody'));
    return issue(context, {
      opponent,
      stake: options.integer('stake') ?? 0,
      mode: options.oneOf('mode', DUEL_MODES) ?? 'rated',
    });
  },

  presses: [
    on(ACCEPT, async (context, { match, class: heroClass }) => {
      const why = await accept(
        context.session,
        match,
        pressedVenue(context),
        heroClass && namesake(context, heroClass),
      );
      if (why?.refusal === 'no-hero') return whisper(heroOffer(context.kit, acceptAsButtons(context.kit, match)));
      return why ? refuse(context, why) : showChange(context, match);
    }),
    on(DECLINE, endChallenge),
    on(WITHDRAW, endChallenge),
    on(DUEL_MOVE, (context, { match: id, round, move }) => playInDuel(context, { id, round, move })),
    on(SHOW_DUEL, (context, { match }) => showDuelCopy(context, match)),
    on(ASK_YIELD, async (context, { match: id }) => {
      const { match } = (await loadMatch(context.session, id)) ?? {};
      if (match && !match.members.includes(context.session.memberId))
        return whisper(notice(context.kit, 'refusal-spectator'));
      if (match?.stage.kind !== 'live') return showDuelCopy(context, id, 'refusal-over');
      return show(context.request, yieldQuestion(context.kit, match));
    }),
    on(YIELD, async (context, { match }) => {
      const refusal = await yieldDuel(context.session, match);
      return showDuelCopy(context, match, refusal && `refusal-${refusal}`);
    }),
    on(REMATCH, (context, { match }) => rematch(context, match)),
  ],
});
