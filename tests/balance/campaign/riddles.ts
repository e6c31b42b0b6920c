import type { RiddleLocation } from '../../../src/engine/locations/riddle.ts';
import { Random } from '../../../src/engine/random.ts';
import type { Action } from '../../../src/engine/run/action.ts';
import type { Game } from '../../../src/engine/run/game.ts';
import { riddleIn } from '../../engine/run/drawing.ts';

/** The chance, at each try, that the answer comes to the player. An assumption: it was not measured on people. */
const KNOWS_ANSWER = 0.6;

/** Stands in for a person's wits. It reads the answer, which is why it is kept out of `player/`. */
export function guessAt(game: Game): Action {
  const { seed, turn, cell } = game.run;
  const random = new Random(seed, turn, 'wits');
  const [answer] = (game.locationAt(cell) as RiddleLocation).riddle.answers;
  const { options, hint } = riddleIn(game);
  const knows = random.roll(100) <= KNOWS_ANSWER * 100 || hint === answer;
  if (options.length === 0) return { kind: 'answer', text: knows ? answer : 'no idea' };
  const candidates = options.filter(({ text, tried }) => (knows ? text === answer : !tried));
  return { kind: 'choose', option: options.indexOf(random.pick(candidates)) };
}
