import { described, type GameCommand } from '../src/core/context.ts';
import { showDaily, DAILY_PRESSES } from '../src/features/daily/presses.ts';

export const daily: GameCommand = (words) => ({
  definition: described(words, 'daily'),
  run: (context) => showDaily(context),
  presses: DAILY_PRESSES,
});

