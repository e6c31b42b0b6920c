import { described, type GameCommand } from '../src/core/context.ts';
import { showHelp, HELP_PRESSES } from '../src/features/help/help.ts';

export const help: GameCommand = (words) => ({
  definition: described(words, 'help'),
  worksEverywhere: true,
  run: (context) => showHelp(context),
  presses: HELP_PRESSES,
});

