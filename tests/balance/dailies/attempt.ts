import { SOLO } from '../../../src/engine/run/game.ts';
import { begin } from '../../maps/check/proof/drawing.ts';
import { observe } from '../campaign/observe.ts';
import { holds } from '../campaign/player/chart.ts';
import { Player } from '../campaign/player/player.ts';
import type { Screen } from '../campaign/player/screen.ts';
import { guessAt } from '../campaign/riddles.ts';

const MAX_PRESSES = 500;

/** The campaign's player ignores keys once the tasks are done. Here the castle is locked, so one may still be wanted. */
function wantingKeys(screen: Screen): Screen {
  const { tasksLeft, hero, cells } = screen;
  const keysLie = cells.some((place) => holds(place, 'key'));
  const seesCastle = cells.some((place) => place?.word === 'castle');
  const seesDoor = cells.some((place) => holds(place, 'door'));
  if (tasksLeft > 0 || hero.keys > 0 || !keysLie || (seesCastle && !seesDoor)) return screen;
  return { ...screen, tasksLeft: 1 };
}

/** The careful player's one attempt at a map that they have never seen, with the standard sheet. */
export function firstAttempt(blueprint, heroClass, rules) {
  const game = begin(blueprint, heroClass, rules);
  const player = new Player('careful');
  let events = [];
  let presses = 0;
  for (; !game.outcome; presses++) {
    if (presses === MAX_PRESSES) throw new Error('The player goes in circles');
    const choice = player.press(wantingKeys(observe(game, 'daily', game.run.hero.sheet)), events);
    const turn = game.play(SOLO, choice.kind === 'guess' ? guessAt(game) : choice);
    if ('refusal' in turn) throw new Error(`${JSON.stringify(choice)} was refused: ${turn.refusal}`);
    ({ events } = turn);
  }
  return { isWon: game.outcome === 'won', presses, turns: game.run.turn };
}
