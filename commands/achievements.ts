import { described, type GameCommand } from '../src/core/context.ts';
import { showAchievements } from '../src/features/adventure/index.ts';

export const achievements: GameCommand = (words) => ({
  definition: described(words, 'achievements'),
  run: showAchievements,
});
