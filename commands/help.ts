import { described, type GameCommand } from '../src/core/context.ts';
import { HELP_PRESSES, showHelp } from '../src/features/help/index.ts';

export const help: GameCommand = (words) => ({
  definition: described(words, 'help'),
  worksEverywhere: true,
  run: (context) => showHelp(context),
  presses: HELP_PRESSES,
});
