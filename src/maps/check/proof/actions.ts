import type { Move } from '../../../engine/combat/move.ts';
import { RiddleLocation } from '../../../engine/locations/riddle.ts';
import type { Action } from '../../../engine/run/action.ts';
import type { Game } from '../../../engine/run/game.ts';
import { DIRECTIONS } from '../../../engine/run/geometry.ts';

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
