import { choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { notice } from '../src/core/screens/style.ts';
import { MAX_NAME_LENGTH } from '../src/engine/entities/heroes.ts';
import { HERO_CLASSES } from '../src/engine/entities/sheet.ts';
import { createOrAsk, heroNameFrom } from '../src/features/adventure/index.ts';
import { whisper } from '../src/platform/chat/reply.ts';

export const create: GameCommand = (words) => ({
  definition: {
    ...described(words, 'create'),
    options: [
      {
        ...described(words, 'name', 'command-create.name'),
        type: 'string',
        required: true,
        maxLength: MAX_NAME_LENGTH,
      },
      {
        ...described(words, 'class', 'command-create.class'),
        type: 'string',
        required: true,
        choices: choicesOf(words, 'class', HERO_CLASSES),
      },
    ],
  },

  async run(context, options) {
    const name = heroNameFrom(options.text('name') ?? '');
    const heroClass = options.oneOf('class', HERO_CLASSES);
    if (!name || !heroClass) return whisper(notice(context.viewer, name ? 'create-no-class' : 'create-no-name'));
    return createOrAsk(context, { name, class: heroClass });
  },
});
