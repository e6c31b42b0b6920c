import type { Action } from '../../game/adventure/action.ts';
import { MOVER_WORDS } from '../../game/adventure/blueprint.ts';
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
const NEVER_USED_UP: readonly string[] = ['o', 'start', 'castle', 'portal', 'merchant', ...MOVER_WORDS];

interface State {
  run: Run;
  before?: State;
  action?: Action;
  isOutdone?: boolean;
}

/** Whether the map is small enough for trying every way to have a chance of ending. */
export function isSmall({ terrain, world }: Trial): boolean {
  const { cells } = terrain.reach;
  const isThing = (cell: number): boolean => !NEVER_USED_UP.includes(world.wordAt(cell));
  return cells.length <= MAX_CELLS && cells.filter(isThing).length <= MAX_THINGS;
}

/** A wrong answer or a shot does no more than pass a turn where nothing moves, so they are left out. */
function actionsIn(trial: Trial, run: Run): Action[] {
  const { phase, cell, pack } = run;
  if (phase.kind === 'fighting') return [...movesWith(phase.charges).map((move) => BLOWS[move]), { kind: 'flee' }];
  const steps = STEPS.filter((_, side) => trial.terrain.step(cell, side) !== NOWHERE);
  const answer = trial.world.wordAt(cell) === 'riddle' && rightAnswer(trial.resume(run));
  const drinks = [...new Set(pack.potions)].map((item): Action => ({ kind: 'drink', item }));
  return [...(answer ? [answer] : []), ...steps, ...drinks];
}

/** Runs with the same situation differ only in timing, movers and ammunition, and in what `covers` compares. */
function situationOf(trial: Trial, { journey }: Game, run: Run): string {
  const { cell, keys, pack, insight, stamina, cleared } = run;
  const phase = { ...run.phase, healthBefore: undefined };
  const blocks = cleared.flatMap((block, index) => (index % 2 === 0 ? [`${block}:${cleared[index + 1]}`] : []));
  const camps = trial.world.cellsOf('camp').filter((camp) => journey.visited.has(camp));
  return JSON.stringify([cell, keys, pack, insight, phase, blocks.sort(), camps, stamina % trial.stepCost]);
}

/** More health and stamina are never worse, and nor is more health to keep when fleeing. */
function covers(a: Run, b: Run): boolean {
  const kept = ({ phase }: Run): number => (phase.kind === 'fighting' ? phase.healthBefore : 0);
  return a.health >= b.health && a.stamina >= b.stamina && kept(a) >= kept(b);
}

/** Plays every action in every situation, breadth first, until one wins. A lucky hero meets no movers. */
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
    for (const run of isLucky ? withEveryDraw(trial, { ...before.run, movers: [] }) : [before.run]) {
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
 * Tries every way to play. Ways that differ only in their timing are not all tried, so the map is `lost` only if the
 * hero would fall even with the best of every draw and no collision. Shopping, changing gear and hunting wisps are not
 * tried at all, so a map that offers any of them is never `lost`.
 */
export function tryEverything(trial: Trial): Win | 'lost' | 'undecided' {
  const end = explore(trial, false);
  if (end) return replay(trial, end);
  const { canShop, gear, fromWisps } = trial.supplies;
  if (canShop || gear.length > 0 || fromWisps > 0) return 'undecided';
  return (trial.hasLuck || trial.world.hasMovers) && explore(trial, true) ? 'undecided' : 'lost';
}
