import type { PlayerView } from '../../game/adventure/view.ts';
import type { Kit } from '../studio.ts';
import type { Showing } from './showing.ts';

const FEW_STEPS = 3;

export function isFirstLevel({ content }: Kit, { map }: Showing): boolean {
  return map.origin === 'shipped' && map.name === content.campaign[0];
}

/** The first level teaches each idea at the moment that it matters. */
function lesson({ game, events }: Showing, view: PlayerView): string | undefined {
  const { turn, world, openTasks } = game.journey;
  const beside = view.exits.flatMap(({ to }) => (to && !to.cleared && !to.visited ? to.word : []));
  if (turn === 0) return 'move';
  if (view.riddle) return 'riddle';
  if (turn === 1) return 'stamina';
  if (events.some(({ kind }) => kind === 'rested')) return 'camp-again';
  if (beside.some((word) => world.monster(word))) return 'monster';
  if (beside.includes('camp')) return 'camp';
  return openTasks === 0 ? 'castle' : undefined;
}

/** One line of warning or teaching, if the moment calls for one. */
export function adviceOf(kit: Kit, showing: Showing, view: PlayerView): string | undefined {
  const { words } = kit;
  const { hero, tuning, turn } = showing.game.journey;
  const steps = Math.floor(hero.stamina / hero.stepCost);
  if (steps <= FEW_STEPS) return `🥾 ${words.say('advice-tired', { steps, health: tuning.exhaustion })}`;
  if (turn === 0 && showing.map.origin !== 'shipped') return `💡 ${words.say(`advice-${showing.map.origin}`)}`;
  const topic = isFirstLevel(kit, showing) && lesson(showing, view);
  return topic ? `💡 ${words.say(`lesson-${topic}`, { cost: hero.stepCost, health: tuning.wrongAnswer })}` : undefined;
}
