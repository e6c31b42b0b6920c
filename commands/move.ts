import { choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { notice } from '../src/core/screens/style.ts';
import { DIRECTIONS } from '../src/engine/run/geometry.ts';
import { act, showAftermath } from '../src/features/adventure/index.ts';
import { whisper } from '../src/platform/chat/reply.ts';

export const move: GameCommand = (words) => ({
  definition: {
    ...described(words, 'move'),
    options: [
      {
        ...described(words, 'direction', 'command-move.direction'),
        type: 'string',
        required: true,
        choices: choicesOf(words, 'button', DIRECTIONS),
      },
    ],
  },

  async run(context, options) {
    const direction = options.oneOf('direction', DIRECTIONS);
    if (!direction) return whisper(notice(context.viewer, 'move-no-direction'));
    return showAftermath(context, await act(context.session, { kind: 'step', direction }));
  },
});
