import { on } from '../src/chat/command.ts';
import { MOVES } from '../src/game/combat/move.ts';
import { act } from '../src/sessions/adventure/play.ts';
import { liveDuelOf } from '../src/sessions/duels/turns.ts';
import { FIGHT, FLEE } from '../src/views/controls.ts';
import { choicesOf, described, type GameCommand, pressOnRun, showAdventure } from './context.ts';
import { playInDuel } from './duel/turns.ts';

export const attack: GameCommand = (words) => ({
  definition: {
    ...described(words, 'attack'),
    options: [
      {
        ...described(words, 'move', 'command-attack.move'),
        type: 'string',
        choices: choicesOf(words, 'button', MOVES),
      },
    ],
  },

  async run(context, options) {
    const move = options.oneOf('move', MOVES) ?? 'attack';
    // A duel comes first, as its clock is running and a monster will wait.
    const id = await liveDuelOf(context.session);
    if (id) return playInDuel(context, { id, move });
    return showAdventure(context, await act(context.session, { kind: 'fight', move }));
  },

  presses: [
    on(FIGHT, (context, { move, ...drawn }) => pressOnRun(context, drawn, { kind: 'fight', move })),
    on(FLEE, (context, drawn) => pressOnRun(context, drawn, { kind: 'flee' })),
  ],
});
