import { type Context, described, type GameCommand } from '../src/core/context.ts';
import { ACHIEVEMENTS } from '../src/core/controls.ts';
import { loadTallies } from '../src/features/adventure/heroes.ts';
import { achievementsScreen } from '../src/features/adventure/screens/achievements.ts';
import { heroOffer } from '../src/features/adventure/screens/heroes.ts';
import { on } from '../src/platform/chat/command.ts';
import { type Reply, show } from '../src/platform/chat/reply.ts';

async function showAchievements({ request, session, viewer }: Context): Promise<Reply> {
  const tallies = await loadTallies(session);
  return show(request, tallies ? achievementsScreen(viewer, tallies) : heroOffer(viewer));
}

export const achievements: GameCommand = (words) => ({
  definition: described(words, 'achievements'),
  run: showAchievements,
  presses: [on(ACHIEVEMENTS, showAchievements)],
});
