import { described, type GameCommand } from '../src/core/context.ts';
import { doAsTyped, suggestDeeds } from '../src/features/adventure/index.ts';

export const doWords: GameCommand = (words) => ({
  definition: {
    ...described(words, 'do'),
    options: [
      {
        ...described(words, 'words', 'command-do.words'),
        type: 'string',
        required: true,
        autocomplete: true,
        maxLength: 200,
      },
    ],
  },
  run: (context, options) => doAsTyped(context, options.text('words') ?? ''),
  autocomplete: suggestDeeds,
});
