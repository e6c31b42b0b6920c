import { described, type GameCommand } from '../src/core/context.ts';
import { DAILY_PRESSES, showDaily } from '../src/features/daily/index.ts';

export const daily: GameCommand = (words) => ({
  definition: described(words, 'daily'),
  run: (context) => showDaily(context),
  presses: DAILY_PRESSES,
});
