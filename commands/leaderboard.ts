import { on } from '../src/chat/command.ts';
import { type Reply, show } from '../src/chat/reply.ts';
import { loadStandings } from '../src/sessions/duels/standings.ts';
import { loadHero } from '../src/sessions/heroes.ts';
import { LEADERBOARD } from '../src/views/controls.ts';
import { leaderboardScreen } from '../src/views/duel/leaderboard.ts';
import { classButtons } from '../src/views/heroes.ts';
import { type Context, described, type GameCommand } from './context.ts';

async function showPage({ request, session, kit }: Context, page: number): Promise<Reply> {
  const screen = leaderboardScreen(kit, await loadStandings(session, page));
  const offer = (await loadHero(session)) ? [] : [classButtons(kit)];
  return show(request, { ...screen, rows: [...(screen.rows ?? []), ...offer] });
}

export const leaderboard: GameCommand = (words) => ({
  definition: described(words, 'leaderboard'),
  run: (context) => showPage(context, 0),
  presses: [on(LEADERBOARD, (context, { page }) => showPage(context, page))],
});
