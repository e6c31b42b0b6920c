import { type Context, described, type GameCommand } from '../src/core/context.ts';
import { LEADERBOARD, PICK_BOARD, PLAY, RECORD_ATTEMPT, RESTART, ROUTE } from '../src/core/controls.ts';
import { button, notice, playButton } from '../src/core/screens/style.ts';
import type { HeroClass } from '../src/engine/entities/sheet.ts';
import { mapNameFrom } from '../src/engine/run/map-name.ts';
import { createHero, loadHero } from '../src/features/adventure/heroes.ts';
import { switchMap } from '../src/features/adventure/play.ts';
import { showRun } from '../src/features/adventure/showing.ts';
import { classButtons, heroOffer } from '../src/features/adventure/screens/heroes.ts';
import { loadStandings } from '../src/features/duels/standings.ts';
import { findBoard, firstBoardKey, listRankedMaps, runOnReplacedMap } from '../src/features/leaderboards/boards.ts';
import { bringResults, loadEntries } from '../src/features/leaderboards/entries.ts';
import { loadRoute } from '../src/features/leaderboards/routes.ts';
import { boardChoices } from '../src/features/leaderboards/screens/menus.ts';
import { routeScreen } from '../src/features/leaderboards/screens/route.ts';
import { entriesScreen, ratingsScreen } from '../src/features/leaderboards/screens/screen.ts';
import { on } from '../src/platform/chat/command.ts';
import type { Choice } from '../src/platform/chat/message.ts';
import { type Reply, show, showPrivately, whisper } from '../src/platform/chat/reply.ts';
import { suggest } from '../src/platform/chat/suggestions.ts';
import { namesake } from './create.ts';

async function showBoard({ request, session, viewer }: Context, key: string | undefined, page = 0): Promise<Reply> {
  await bringResults(session, request.member.name);
  const board = await findBoard(session, key ?? (await firstBoardKey(session)));
  if (!board) return whisper(notice(viewer, 'board-unknown'));
  const maps = await listRankedMaps(session);
  const screen =
    board.kind === 'duels'
      ? ratingsScreen(viewer, await loadStandings(session, page), maps, (await loadHero(session)) !== undefined)
      : entriesScreen(viewer, board, await loadEntries(session, board, page), maps);
  return showPrivately(request, screen);
}

async function listChoices({ session, viewer }: Context): Promise<Choice[]> {
  return boardChoices(viewer, await listRankedMaps(session));
}

async function attemptRecord(context: Context, name: string, heroClass: HeroClass | undefined): Promise<Reply> {
  const { request, session, viewer } = context;
  // The press's receipt is kept for the change that follows.
  if (heroClass) await createHero({ ...session, receipt: undefined }, namesake(context, heroClass));
  if (!(await loadHero(session))) {
    const buttons = classButtons(viewer, (each) => RECORD_ATTEMPT.id({ class: each, name }));
    return show(request, heroOffer(viewer, buttons));
  }
  const refusal = await switchMap(session, name, 'record');
  if (refusal === 'closed-map') return whisper(notice(viewer, `run-refusal-${refusal}`, {}, [playButton(viewer)]));
  const replaced = refusal ? undefined : await runOnReplacedMap(session);
  if (!replaced) return showRun(context, refusal);
  return show(
    request,
    notice(viewer, 'record-replaced-question', {}, [
      button(viewer, 'begin-current-version', RESTART.id({ owner: session.memberId, ...replaced }), { style: 'primary' }),
      button(viewer, 'finish-old-version', PLAY.id({})),
    ]),
  );
}

export const leaderboard: GameCommand = (words) => ({
  definition: {
    ...described(words, 'leaderboard'),
    options: [{ ...described(words, 'board', 'board-option'), type: 'string', autocomplete: true, maxLength: 100 }],
  },

  async run(context, options) {
    const typed = options.text('board');
    if (!typed || (await findBoard(context.session, typed))) return showBoard(context, typed);
    const [meant] = mapNameFrom(typed) ? suggest(await listChoices(context), typed) : [];
    return showBoard(context, meant?.value ?? typed);
  },

  autocomplete: listChoices,

  presses: [
    on(LEADERBOARD, (context, { board, page }) => showBoard(context, board, page)),
    on(PICK_BOARD, (context, _, { values: [key] }) => showBoard(context, key)),
    on(RECORD_ATTEMPT, (context, pressed) => attemptRecord(context, pressed.name, pressed.class)),
    on(ROUTE, async ({ session, viewer }, { board: key, page }, { values: [memberId = ''] }) => {
      const board = await findBoard(session, key);
      if (!board || board.kind === 'duels') return whisper(notice(viewer, 'board-unknown'));
      const work = async () => routeScreen(viewer, board, page, await loadRoute(session, board, memberId));
      return { kind: 'slow', work };
    }),
  ],
});
