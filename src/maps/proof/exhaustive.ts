import type { Action } from '../../game/adventure/action.ts';
import type { Game } from '../../game/adventure/game.ts';
import type { Run } from '../../game/adventure/run.ts';
import { movesWith } from '../../game/combat/move.ts';
import { BLOWS, rightAnswer, STEPS } from './actions.ts';
import { COSTS, OutOfBudget } from './budget.ts';
import { withEveryDraw } from './fight-search.ts';
import { Playthrough, type Win } from './playthrough.ts';
import { NOWHERE } from './terrain.ts';
import type { Trial } from './trial.ts';

const MAX_STATES = 100_000;
const MAX_CELLS = 600;
/** Each thing that can be used up doubles the states. */
const MAX_THINGS = 14;

interface State {
  run: Run;
  before?: State;
  action?: Action;
  isOutdone?: boolean;
}

/** Whether the map is small enough for trying every way to have a chance of ending. */
export function isSmall({ terrain, world }: Trial): boolean {
  const { cells } = terrain.reach;
  const isThing = (cell: number): boolean => !['o', 'start', 'castle', 'portal'].includes(world.wordAt(cell));
  return cells.length <= MAX_CELLS && cells.filter(isThing).length <= MAX_THINGS;
}

/** A wrong answer only passes a turn at a cost, so it is left out. */
function actionsIn(trial: Trial, run: Run): Action[] {
  const { phase, cell } = run;
  if (phase.kind === 'fighting') return [...movesWith(phase.charges).map((move) => BLOWS[move]), { kind: 'flee' }];
  const steps = STEPS.filter((_, side) => trial.terrain.step(cell, side) !== NOWHERE);
  const answer = trial.world.wordAt(cell) === 'riddle' && rightAnswer(trial.resume(run));
  return answer ? [answer, ...steps] : steps;
}

/** Runs with the same situation differ only in the turn, and in health and stamina, of which more is never worse. */
function situationOf(trial: Trial, { journey }: Game, run: Run): string {
  const { seed, hero, turn, health, stamina, visited, seen, cleared, tasksLeft, ...rest } = run;
  const blocks = cleared.flatMap((block, index) => (index % 2 === 0 ? [`${block}:${cleared[index + 1]}`] : []));
  const camps = trial.world.cellsOf('camp').filter((cell) => journey.visited.has(cell));
  return JSON.stringify([rest, blocks.sort(), camps, stamina % trial.stepCost]);
}

function covers(a: Run, b: Run): boolean {
  return a.health >= b.health && a.stamina >= b.stamina;
}

/** Plays every action in every situation, breadth first, until one wins. */
function explore(trial: Trial, isLucky: boolean): State | undefined {
  const queue: State[] = [{ run: trial.opening }];
  const known = new Map<string, State[]>();
  const remember = (game: Game, state: State): void => {
    trial.budget.spend(COSTS.remember);
    const { phase } = state.run;
    // With every draw on offer, the one that the seed gave makes no difference.
    const isDrawn = isLucky && phase.kind === 'fighting';
    const run: Run = isDrawn ? { ...state.run, phase: { ...phase, intent: 'attack', tell: [] } } : state.run;
    const situation = situationOf(trial, game, run);
    const rivals = known.get(situation) ?? [];
    if (rivals.some((rival) => covers(rival.run, run))) return;
    for (const rival of rivals) rival.isOutdone = covers(run, rival.run);
    known.set(situation, [...rivals.filter((rival) => !rival.isOutdone), state]);
    if (queue.push(state) > MAX_STATES) throw new OutOfBudget('states');
  };

  for (const before of queue) {
    if (before.isOutdone) continue;
    for (const run of isLucky ? withEveryDraw(trial, before.run) : [before.run]) {
      for (const action of actionsIn(trial, run)) {
        const game = trial.resume(run);
        if (!trial.play(game, action) || game.outcome === 'fallen') continue;
        const state = { run: trial.save(game), before, action };
        if (game.outcome === 'won') return state;
        remember(game, state);
      }
    }
  }
  return undefined;
}

function replay(trial: Trial, end: State): Win {
  const actions: Action[] = [];
  for (let state: State | undefined = end; state?.action; state = state.before) actions.push(state.action);
  const play = new Playthrough(trial);
  for (const action of actions.reverse()) {
    if (action.kind === 'fight' && trial.hasLuck) play.foreseen ??= play.game.journey.cell;
    play.play(action);
  }
  return play.asWin();
}

/**
 * Tries every way to play. Where fights depend on the turn, ways that differ only in their timing are not all tried,
 * so the map is `lost` only if the hero would fall even with the best of every draw.
 */
export function tryEverything(trial: Trial): Win | 'lost' | 'undecided' {
  const end = explore(trial, false);
  if (end) return replay(trial, end);
  return trial.hasLuck && explore(trial, true) ? 'undecided' : 'lost';
}
