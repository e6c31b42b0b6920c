import { on } from '../src/chat/command.ts';
import { MAX_CHOICES } from '../src/chat/limits.ts';
import type { Choice } from '../src/chat/message.ts';
import { type Reply, show } from '../src/chat/reply.ts';
import { mapNameFrom } from '../src/game/adventure/map-name.ts';
import { listDestinations } from '../src/sessions/adventure/load.ts';
import { restart, travelTo } from '../src/sessions/adventure/play.ts';
import { liveDuelOf } from '../src/sessions/duels/turns.ts';
import { loadHero } from '../src/sessions/heroes.ts';
import { restartQuestion } from '../src/views/adventure/screen.ts';
import { ASK_RESTART, NEW_HERO, PICK_MAP, PLAY, PLAY_MAP, RESTART } from '../src/views/controls.ts';
import { classButtons, heroOffer } from '../src/views/heroes.ts';
import { mapTitle } from '../src/views/names.ts';
import { type Context, described, type GameCommand, refuseStranger, showAdventure } from './context.ts';
import { showDuelCopy } from './duel/showing.ts';

/** The maps whose name or title holds what has been typed so far. */
export function suggestMaps(
  { kit }: Context,
  maps: { name: string; origin: 'shipped' | 'server' }[],
  typed: string,
): Choice[] {
  const wanted = mapNameFrom(typed);
  const choices = maps.map((map) => ({ name: mapTitle(kit, map), value: map.name }));
  return choices.filter(({ name, value }) => `${value} ${mapNameFrom(name)}`.includes(wanted)).slice(0, MAX_CHOICES);
}

async function playMap(context: Context, typed: string): Promise<Reply> {
  const { request, session, kit } = context;
  const wanted = mapNameFrom(typed);
  // A shipped map can also be asked for by its title.
  const maps = await listDestinations(session);
  const map =
    maps.find(({ name }) => name === wanted) ?? maps.find((each) => mapNameFrom(mapTitle(kit, each)) === wanted);
  if (!(await loadHero(session))) {
    const buttons = classButtons(kit, (heroClass) => NEW_HERO.id({ class: heroClass, map: map?.name }));
    return show(request, heroOffer(kit, buttons));
  }
  return showAdventure(context, await travelTo(session, map?.name ?? wanted));
}

export const play: GameCommand = (words) => ({
  definition: {
    ...described(words, 'play'),
    options: [{ ...described(words, 'map', 'command-play.map'), type: 'string', autocomplete: true, maxLength: 100 }],
  },

  async run(context, options) {
    const map = options.text('map');
    if (map) return playMap(context, map);
    const duel = await liveDuelOf(context.session);
    return duel ? showDuelCopy(context, duel) : showAdventure(context);
  },

  autocomplete: async (context, { typed }) => suggestMaps(context, await listDestinations(context.session), typed),

  presses: [
    on(PLAY, (context) => showAdventure(context)),
    on(PLAY_MAP, (context, { name }) => playMap(context, name)),
    on(PICK_MAP, (context, _, { values: [name = ''] }) => playMap(context, name)),
    on(
      ASK_RESTART,
      async (context, drawn) =>
        refuseStranger(context, drawn) ?? show(context.request, restartQuestion(context.kit, drawn)),
    ),
    on(
      RESTART,
      async (context, drawn) =>
        refuseStranger(context, drawn) ?? showAdventure(context, await restart(context.session, drawn)),
    ),
  ],
});
