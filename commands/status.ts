import { described, type GameCommand } from '../src/core/context.ts';
import { showStatus } from '../src/features/adventure/index.ts';

export const status: GameCommand = (words) => ({
  definition: described(words, 'status'),
  run: showStatus,
});
