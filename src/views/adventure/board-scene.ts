import { MAX_STAMINA } from '../../game/entities/game-entity.ts';
import { mapCaption } from '../names.ts';
import { BOARD_COLUMNS, BOARD_ROWS, type BoardCell, type BoardScene } from '../pictures/scene.ts';
import { conditionOf } from '../sheets.ts';
import type { Kit } from '../studio.ts';
import { tileOf } from '../tiles.ts';
import type { Showing } from './showing.ts';
import { flashOf } from './story.ts';
import type { BoardWindow } from './window.ts';

function inView(index: number, size: number): number | undefined {
  return index >= 0 && index < size ? index : undefined;
}

export function boardScene(kit: Kit, showing: Showing, { origin, cells }: BoardWindow): BoardScene {
  const { game, map, gold } = showing;
  const { world, hero, openTasks, keys } = game.journey;
  const { theme, name, wrap } = world.blueprint;
  const paint = (cell: BoardWindow['cells'][0][0]): BoardCell => {
    if (typeof cell === 'string') return cell;
    const mark = cell.cleared ? 'done' : cell.isGoal ? 'task' : undefined;
    return {
      ...tileOf(kit, world, cell.word, mark),
      at: cell.position,
      sight: cell.inSight ? 'visible' : 'remembered',
    };
  };
  const edges = {
    west: inView(-origin.x, BOARD_COLUMNS),
    east: inView(world.columns - 1 - origin.x, BOARD_COLUMNS),
    north: inView(-origin.y, BOARD_ROWS),
    south: inView(world.rows - 1 - origin.y, BOARD_ROWS),
  };
  return {
    theme,
    title: mapCaption(kit, map, name),
    tasks: { value: world.tasks.length - openTasks, max: world.tasks.length },
    cells: cells.map((row) => row.map(paint)),
    wraps: wrap ? edges : {},
    hero: {
      class: hero.class,
      at: { x: hero.position.x - origin.x, y: hero.position.y - origin.y },
      state: game.outcome === 'won' ? 'victorious' : conditionOf(hero.health, hero.sheet.maxHealth),
    },
    health: { value: hero.health, max: hero.sheet.maxHealth },
    stamina: { value: hero.stamina, max: MAX_STAMINA },
    gold,
    keys: world.cellsOf('key').length > 0 ? keys : undefined,
    lowLabel: kit.words.say('picture-low'),
    flash: game.outcome ? undefined : flashOf(kit, showing),
    banner: game.outcome && kit.words.say(`picture-${game.outcome}`),
  };
}
