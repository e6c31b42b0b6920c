import { described, type GameCommand } from '../src/core/context.ts';
import { mapNameFrom } from '../src/engine/run/map-name.ts';
import { findBoard, LEADERBOARD_PRESSES, listBoards, showBoard } from '../src/features/leaderboards/index.ts';
import { suggest } from '../src/platform/chat/suggestions.ts';

export const leaderboard: GameCommand = (words) => ({
  definition: {
    ...described(words, 'leaderboard'),
    options: [{ ...described(words, 'board', 'board-option'), type: 'string', autocomplete: true, maxLength: 100 }],
  },

  async run(context, options) {
    const typed = options.text('board');
    if (!typed || (await findBoard(context.session, typed))) return showBoard(context, typed);
    const [meant] = mapNameFrom(typed) ? suggest(await listBoards(context), typed) : [];
    return showBoard(context, meant?.value ?? typed);
  },

  autocomplete: listBoards,

  presses: LEADERBOARD_PRESSES,
});
