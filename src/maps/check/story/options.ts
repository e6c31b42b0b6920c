import type { Action } from '../../../engine/run/action.ts';
import type { Adventure } from '../../../engine/run/adventure.ts';
import type { Game } from '../../../engine/run/game.ts';
import type { Direction } from '../../../engine/run/geometry.ts';
import type { Run } from '../../../engine/run/run.ts';
import type { Budget } from '../proof/budget.ts';
import { canBuy, needAt } from '../proof/needs.ts';
import { cellNameIn, ownWordAt } from '../proof/proof.ts';
import { bestHealing } from '../proof/supplies.ts';
import { directionsOf, waysFrom } from './ways.ts';

/** Of the errands and of the rests on a map, only the nearest few are tried from any one cell. */
const NEAREST = { errand: 10, rest: 3 };
const OPENERS = ['key', 'lever', 'door'];

/** One decision in a story: a choice, how a fight ends, or a walk to something on a map. */
export interface StoryOption {
  /** An `exit` is a scene or an open castle, an `errand` may open the way to one, and a `rest` only restores. */
  kind: 'choice' | 'fight' | 'flee' | 'return' | 'exit' | 'errand' | 'rest';
  /** The same whenever this decision comes up. */
  id: string;
  /** What an author might call it. The first is how a problem names it. */
  names: string[];
  walk?: Direction[];
  /** Taken after the walk. */
  action?: Action;
}

export const RETURN_OPTION: StoryOption = { kind: 'return', id: 'return', names: ['↩'], action: { kind: 'return' } };

/** The merchant's wares that a door needs or that the story names. */
export function waresWantedIn({ floors, story, firstWorld }: Adventure): string[] {
  const needs = [...floors.values()].flatMap(({ blueprint }) =>
    Object.values(blueprint.things ?? {}).map((thing) => thing.needs),
  );
  return Object.keys(firstWorld.rules.items).filter((id) => needs.includes(id) || story?.ink.includes(`"^${id}"`));
}

function purposeOf(
  { world, floor }: Run,
  cell: number,
  hasCastle: boolean,
  wanted: readonly string[],
): 'exit' | 'errand' | 'rest' | undefined {
  const word = world.wordAt(cell);
  if (floor.cleared.has(cell)) return undefined;
  if (hasCastle && world.taskAt(cell)) return 'errand';
  if (world.monster(word)) return undefined;
  if (word === 'scene' || (word === 'castle' && floor.openTasks === 0)) return 'exit';
  if (word === 'chest')
    return world.thingAt(cell)?.holds || wanted.includes(world.rules.tuning.pack.inChest) ? 'errand' : 'rest';
  if (OPENERS.includes(word) && !needAt(world, cell)) return 'errand';
  return word === 'camp' || word === 'crystal' || word === 'riddle' ? 'rest' : undefined;
}

function onMap(game: Game, wanted: readonly string[], budget: Budget): StoryOption[] {
  const { run } = game;
  const { world, floor } = run;
  const ways = waysFrom(game, budget);
  const hasCastle = world.cellsOf('castle').some((cell) => ways.has(cell));
  const isOnScene = game.locationAt(run.cell).offer?.kind === 'scene';
  const counts = { errand: 0, rest: 0 };
  const options: StoryOption[] = [];
  const add = (kind: 'exit' | 'errand' | 'rest', cell: number, action?: Action): void => {
    if (kind !== 'exit' && counts[kind]++ >= NEAREST[kind]) return;
    const ware = action?.kind === 'buy' ? [action.item] : [];
    const way = cell === run.cell && action ? undefined : ways.get(cell);
    const names = [...ware, ownWordAt(world, cell), world.thingAt(cell)?.name ?? [], cellNameIn(world, cell)].flat();
    options.push({ kind, id: `${floor.name} ${cell} ${ware}`, names, walk: way && directionsOf(way), action });
  };
  const shop = (cell: number): void => {
    const wares = wanted.filter((item) => canBuy(run, item));
    for (const item of wares) add('errand', cell, { kind: 'buy', item });
    const item = bestHealing(run);
    if (item && !wares.includes(item)) add('rest', cell, { kind: 'buy', item });
  };

  for (const cell of new Set([run.cell, ...ways.keys()])) {
    const purpose = ways.has(cell) && purposeOf(run, cell, hasCastle, wanted);
    if (cell === run.cell && isOnScene) add('exit', cell, { kind: 'choose', option: 0 });
    else if (world.wordAt(cell) === 'merchant') shop(cell);
    else if (purpose) add(purpose, cell);
  }
  return options;
}

/** What can be decided now. `targets` says where in the story each choice leads, as many have the same words. */
export function optionsIn(
  game: Game,
  targets: readonly string[],
  wanted: readonly string[],
  budget: Budget,
): StoryOption[] {
  const { phase, story } = game.run;
  if (story?.fault) return [];
  switch (phase.kind) {
    case 'scene':
      return phase.choices.map(({ text }, option) => ({
        kind: 'choice',
        id: targets[option] ?? text,
        names: [text],
        action: { kind: 'choose', option },
      }));
    case 'fighting':
      return [
        { kind: 'fight', id: `fight ${phase.monster}`, names: [`⚔ ${phase.monster}`, 'fight', phase.monster ?? ''] },
        { kind: 'flee', id: `flee ${phase.monster}`, names: [`🏃 ${phase.monster}`, 'flee'], action: { kind: 'flee' } },
      ];
    case 'exploring':
      return onMap(game, wanted, budget);
    default:
      return [];
  }
}
