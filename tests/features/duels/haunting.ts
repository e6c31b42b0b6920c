import { content } from '../../core/services.ts';
import { member } from './hall.ts';

export const haunt = (hall, id, ghost) => hall.run(id, 'spar', { ghost: member(ghost) });

/** Has a member spar with one move until they have a ghost. */
export async function rehearse(hall, id, label) {
  for (let moves = 0; moves < content.rules.tuning.duel.ghostMoves; moves++) {
    await hall.press(id, await hall.run(id, 'spar'), label);
  }
}
