import { choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { notice } from '../src/core/screens/style.ts';
import { DUEL_MODES, DUEL_PRESSES, makeChallenge } from '../src/features/duels/index.ts';
import { whisper } from '../src/platform/chat/reply.ts';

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

  presses: DUEL_PRESSES,
});
