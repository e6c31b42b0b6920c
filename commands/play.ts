import { type Context, described, type GameCommand, privateViewerOf } from '../src/core/context.ts';
import {
  ASK_RESTART,
  type Drawn,
  END_PLAY_TEST,
  EXPLORED,
  NEW_HERO,
  PICK_MAP,
  PLAY,
  PLAY_MAP,
  RESTART,
  SHARE,
} from '../src/core/controls.ts';
import { postOwn } from '../src/core/public/answers.ts';
import { notice } from '../src/core/screens/style.ts';
import { type MapTitle, mapNameFrom } from '../src/engine/run/map-name.ts';
import { loadHero } from '../src/features/adventure/heroes.ts';
import { listDestinations, loadCurrentRun } from '../src/features/adventure/load.ts';
import { claimShare, markShared, restart, switchMap } from '../src/features/adventure/play.ts';
import { isSecret, refuseStranger, showRun, shownRunOf } from '../src/features/adventure/showing.ts';
import { sharedWin } from '../src/features/adventure/screens/ended.ts';
import { exploredScreen, isSlowToDraw } from '../src/features/adventure/screens/explored.ts';
import { classButtons, heroOffer } from '../src/features/adventure/screens/heroes.ts';
import { mapTitle } from '../src/features/adventure/screens/names.ts';
import { restartQuestion } from '../src/features/adventure/screens/screen.ts';
import { timedFightOf } from '../src/features/adventure/timed-fight.ts';
import { endPlayTest } from '../src/features/uploads/modes.ts';
import { on } from '../src/platform/chat/command.ts';
import type { Choice, Message } from '../src/platform/chat/message.ts';
import { type Reply, show, whisper } from '../src/platform/chat/reply.ts';

export function mapChoices({ viewer }: Context, maps: MapTitle[]): Choice[] {
  return maps.map((map) => ({ name: mapTitle(viewer, map), value: map.name }));
}

async function playMap(context: Context, typed: string): Promise<Reply> {
  const { request, session, viewer } = context;
  const wanted = mapNameFrom(typed);
  // A shipped map can also be asked for by its title.
  const isListed = (await listDestinations(session)).some(({ name }) => name === wanted);
  const titled = [...viewer.content.maps.keys()].find(
    (name) => mapNameFrom(mapTitle(viewer, { name, isShipped: true })) === wanted,
  );
  const map = isListed ? wanted : titled;
  if (!(await loadHero(session))) {
    const buttons = classButtons(viewer, (heroClass) => NEW_HERO.id({ class: heroClass, map }));
    return show(request, heroOffer(viewer, buttons));
  }
  return showRun(context, await switchMap(session, map ?? wanted));
}

async function share(context: Context, drawn: Drawn): Promise<Reply> {
  const { session, viewer, publicViewer } = context;
  const current = await loadCurrentRun(session);
  if (current?.runId !== drawn.run || !(await claimShare(session, drawn))) {
    return refuseStranger(context, drawn) ?? whisper(notice(viewer, 'share-nothing'));
  }
  const message = await sharedWin(publicViewer, shownRunOf(publicViewer, current));
  return postOwn(context, message, () => markShared(session, drawn));
}

export const play: GameCommand = (words) => ({
  definition: {
    ...described(words, 'play'),
    options: [{ ...described(words, 'map', 'command-play.map'), type: 'string', autocomplete: true, maxLength: 100 }],
  },

  async run(context, options) {
    const map = options.text('map');
    if (map) return playMap(context, map);
    return (await timedFightOf(context))?.show() ?? showRun(context);
  },

  autocomplete: async (context) => mapChoices(context, await listDestinations(context.session)),

  presses: [
    on(PLAY, (context) => showRun(context)),
    on(EXPLORED, async (context) => {
      const { request, session, viewer } = context;
      const current = await loadCurrentRun(session);
      if (!current) return show(request, heroOffer(viewer));
      const destinations = await listDestinations(session);
      if (isSecret(context, current))
        return whisper(await exploredScreen(privateViewerOf(context), { ...current, destinations }));
      const work = (): Promise<Message> => exploredScreen(viewer, { ...current, destinations });
      return isSlowToDraw(current) ? { kind: 'slow', work } : show(request, await work());
    }),
    on(SHARE, share),
    on(END_PLAY_TEST, async (context) => {
      await endPlayTest(context.session);
      return showRun(context);
    }),
    on(PLAY_MAP, (context, { name }) => playMap(context, name)),
    on(PICK_MAP, (context, _, { values: [name = ''] }) => playMap(context, name)),
    on(ASK_RESTART, async (context, drawn) => {
      const { terms, game } = (await loadCurrentRun(context.session)) ?? {};
      const question = restartQuestion(context.viewer, drawn, game?.outcome ? undefined : terms?.words?.restart);
      return refuseStranger(context, drawn) ?? show(context.request, question);
    }),
    on(
      RESTART,
      async (context, drawn) =>
        refuseStranger(context, drawn) ?? showRun(context, await restart(context.session, drawn)),
    ),
  ],
});
