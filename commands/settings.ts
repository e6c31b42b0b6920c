import { described, type GameCommand } from '../src/core/context.ts';
import { SETTINGS_PRESSES, showSettings } from '../src/features/settings/index.ts';

export const settings: GameCommand = (words) => ({
  definition: described(words, 'settings'),
  worksEverywhere: true,
  run: showSettings,
  presses: SETTINGS_PRESSES,
});
