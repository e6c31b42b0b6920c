import { described, type GameCommand } from '../src/core/context.ts';
import { showSurroundings } from '../src/features/adventure/index.ts';

export const look: GameCommand = (words) => ({
  definition: described(words, 'look'),
  run: (context) => showSurroundings(context),
});
