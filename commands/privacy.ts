import { described, type GameCommand } from '../src/core/context.ts';
import { eraseQuestion, exportNotice, PRIVACY_PRESSES, policyNotice } from '../src/features/privacy/index.ts';
import { whisper } from '../src/platform/chat/reply.ts';

const SUBCOMMANDS = ['policy', 'export', 'erase'];
export const privacy: GameCommand = (words) => ({
  definition: {
    ...described(words, 'privacy'),
    subcommands: SUBCOMMANDS.map((name) => described(words, name, `command-privacy.${name}`)),
  },
  worksEverywhere: true,

  async run(context, { subcommand }) {
    if (subcommand === 'export') return { kind: 'slow', work: () => exportNotice(context) };
    return whisper(subcommand === 'erase' ? eraseQuestion(context) : policyNotice(context));
  },

  presses: PRIVACY_PRESSES,
});
