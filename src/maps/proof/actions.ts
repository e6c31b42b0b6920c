import type { Action } from '../../game/adventure/action.ts';
import type { Game } from '../../game/adventure/game.ts';
import { DIRECTIONS } from '../../game/adventure/geometry.ts';
import type { Move } from '../../game/combat/move.ts';
import { RiddleLocation } from '../../game/locations/riddle.ts';

/** By side. A long replay holds these few objects many times over, rather than a copy for each turn. */
export const STEPS: readonly Action[] = DIRECTIONS.map((direction) => ({ kind: 'step', direction }));

export const BLOWS: Readonly<Record<Move, Action>> = {
  attack: { kind: 'fight', move: 'attack' },
  guard: { kind: 'fight', move: 'guard' },
  feint: { kind: 'fight', move: 'feint' },
  power: { kind: 'fight', move: 'power' },
};

/** The right answer, if the hero stands at an open riddle. */
export function rightAnswer(game: Game): Action | undefined {
  const here = game.locationAt(game.run.cell);
  if (!(here instanceof RiddleLocation) || here.cleared) return undefined;
  const text = here.riddle.answers[0] ?? '';
  const option = here.options.indexOf(text);
  return option < 0 ? { kind: 'answer', text } : { kind: 'choose', option };
}
