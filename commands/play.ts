import { described, type GameCommand } from '../src/core/context.ts';
import {
  ADVENTURE_PRESSES,
  listDestinations,
  mapChoices,
  playMap,
  showRun,
  timedFightOf,
} from '../src/features/adventure/index.ts';
import { LEAVE_PLAY_TEST } from '../src/features/uploads/index.ts';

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

  presses: [...ADVENTURE_PRESSES, LEAVE_PLAY_TEST],
});
