import { choicesOf, described, type GameCommand } from '../src/core/context.ts';
import { MOVES, type Move } from '../src/engine/combat/move.ts';
import type { Action } from '../src/engine/run/action.ts';
import { DIRECTIONS, type Direction } from '../src/engine/run/geometry.ts';
import type { PlayerView } from '../src/engine/run/view.ts';
import { act, showAftermath, timedFightOf } from '../src/features/adventure/index.ts';

/** Outside a fight it is a shot: the way that was given, or else the way that the hero faces. */
function meant({ phase, facing, world }: PlayerView, move: Move | undefined, direction: Direction | undefined): Action {
  const isShot = phase.kind === 'fighting' ? direction && !move : direction || (!move && world.hasMovers);
  return isShot ? { kind: 'shoot', direction: direction ?? facing } : { kind: 'fight', move: move ?? 'attack' };
}

export const attack: GameCommand = (words) => ({
  definition: {
    ...described(words, 'attack'),
    options: [
      {
        ...described(words, 'move', 'command-attack.move'),
        type: 'string',
        choices: choicesOf(words, 'button', MOVES),
      },
      {
        ...described(words, 'direction', 'command-attack.direction'),
        type: 'string',
        choices: choicesOf(words, 'button', DIRECTIONS),
      },
    ],
  },

  async run(context, options) {
    const move = options.oneOf('move', MOVES);
    const direction = options.oneOf('direction', DIRECTIONS);
    const fight = move || !direction ? await timedFightOf(context) : undefined;
    if (fight) return fight.play(move ?? 'attack');
    return showAftermath(context, await act(context.session, (view) => meant(view, move, direction)));
  },
});
