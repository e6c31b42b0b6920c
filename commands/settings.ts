import { described, type GameCommand } from '../src/core/context.ts';
import { showSettings, SETTINGS_PRESSES } from '../src/features/settings/presses.ts';

export const settings: GameCommand = (words) => ({
  definition: described(words, 'settings'),
  worksEverywhere: true,
  run: showSettings,
  presses: SETTINGS_PRESSES,
});

