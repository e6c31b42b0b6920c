import { choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { HERO_CLASSES } from '../src/engine/entities/sheet.ts';
import { noGhost, SPAR_PRESSES, startSparring } from '../src/features/duels/index.ts';
import { whisper } from '../src/platform/chat/reply.ts';

export const spar: GameCommand = (words) => ({
  definition: {
    ...described(words, 'spar'),
    options: [
      {
        ...described(words, 'class', 'command-spar.class'),
        type: 'string',
        choices: choicesOf(words, 'class', HERO_CLASSES),
      },
      { ...described(words, 'ghost', 'command-spar-ghost'), type: 'member' },
    ],
  },
  async run(context, options) {
    const [partner, ghost] = [options.oneOf('class', HERO_CLASSES), options.member('ghost')];
    if (ghost?.isBot) return whisper(noGhost(context.viewer, 'ghost-bot'));
    if (ghost && partner) return whisper(noGhost(context.viewer, 'ghost-class'));
    return startSparring(context, { partner, ghost: ghost?.id }, undefined, ghost?.name);
  },
  presses: SPAR_PRESSES,
});
