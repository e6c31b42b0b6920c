import { on } from '../src/chat/command.ts';
import { type Reply, show } from '../src/chat/reply.ts';
import { loadTallies } from '../src/sessions/heroes.ts';
import { achievementsScreen } from '../src/views/achievements.ts';
import { ACHIEVEMENTS } from '../src/views/controls.ts';
import { heroOffer } from '../src/views/heroes.ts';
import { type Context, described, type GameCommand } from './context.ts';

async function showAchievements({ request, session, kit }: Context): Promise<Reply> {
  const tallies = await loadTallies(session);
  return show(request, tallies ? achievementsScreen(kit, tallies) : heroOffer(kit));
}

export const achievements: GameCommand = (words) => ({
  definition: described(words, 'achievements'),
  run: showAchievements,
  presses: [on(ACHIEVEMENTS, showAchievements)],
});
