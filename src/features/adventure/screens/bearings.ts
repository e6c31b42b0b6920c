import { healthLine } from '../../../core/screens/sheets.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { MAX_STAMINA } from '../../../engine/entities/game-entity.ts';
import { TASK_KINDS } from '../../../engine/run/blueprint.ts';
import { cellName, type Position } from '../../../engine/run/geometry.ts';
import type { KnownCell, MapOutline, PlayerView, SeenMover } from '../../../engine/run/view.ts';
import { escapeText } from '../../../platform/chat/escape.ts';
import { nameOf, nameOfThing } from './names.ts';
import type { ShownRun } from './shown-run.ts';

/** What is in a cell, in a word or two. Not escaped. */
export function describeCell(viewer: Viewer, world: MapOutline, known: KnownCell): string {
  const { words } = viewer;
  const { word, cleared, visited, partner, thing, needs, isUnlocked } = known;
  const own = thing && (word === 'scene' ? nameOfThing(thing) : thing.name);
  if (needs) return words.say('place-needs', { place: own ?? words.say('place-door'), needs: nameOfThing(needs) });
  if (isUnlocked) return words.say('place-unlocked', { place: own ?? words.say('place-door') });
  if (partner) return own ?? words.say('place-portal-known', { cell: cellName(partner) });
  if (word === 'camp' && visited) return own ?? words.say('place-camp-used');
  if (!cleared) return own ?? nameOf(viewer, world, word);
  if (word === 'secret' && !world.monster(word)) return own ?? words.say('place-secret');
  return words.say(word === 'door' ? 'place-door-open' : 'place-o');
}

/** "a crystal at C2". Not escaped. */
export function landmarkText(viewer: Viewer, world: MapOutline, cell: KnownCell): string {
  return viewer.words.say('board-landmark', {
    place: describeCell(viewer, world, cell),
    cell: cellName(cell.position),
  });
}

/** The hero's figures, as both the board's footer and `/status` give them. */
export function vitalsOf(viewer: Viewer, { view, terms }: ShownRun): string[] {
  const { words } = viewer;
  const { hero, keys, ammo, pack, stats, world, turn } = view;
  return [
    healthLine(viewer, hero.health, hero.sheet.maxHealth),
    words.say('stamina', { value: hero.stamina, max: MAX_STAMINA }),
    words.say('gold', { gold: pack.purse }),
    ...(keys > 0 ? [words.say('keys', { keys })] : []),
    ...(world.hasMovers ? [words.say('ammo', { ammo })] : []),
    ...(view.story ? [] : [words.say('score', { score: stats.score })]),
    ...(terms.isOwnHero || view.story ? [] : [words.say('turns-taken', { turns: turn })]),
    ...(view.isOnMap ? [words.say('position', { cell: cellName(hero.position) })] : []),
  ];
}

function tasksLine({ words }: Viewer, view: PlayerView): string {
  const { all, open, left: tasksLeft } = view.tasks;
  if (open === 0) return words.say(all === 0 ? 'tasks-none' : 'tasks-done');
  const left = TASK_KINDS.flatMap((kind) =>
    tasksLeft[kind] > 0 ? words.say(`tasks-${kind}`, { count: tasksLeft[kind] }) : [],
  );
  return words.say(view.has('castle') ? 'tasks-then-castle' : 'tasks-left', { tasks: words.list(left) });
}

/** What the hero is here to do: the author's objective, and the tasks that stand before a castle. It may be empty. */
export function aimLine(viewer: Viewer, view: PlayerView): string {
  const { objective, tasks, hasTasks } = view;
  const isWorthSaying = hasTasks && (!objective || tasks.open > 0);
  return [objective && escapeText(objective), isWorthSaying && tasksLine(viewer, view)].filter(Boolean).join(' ');
}

/** "2 east, 1 south". */
export function stepsTo({ words }: Viewer, { x, y }: Position): string {
  const across =
    x !== 0 && words.say('way-steps', { steps: Math.abs(x), way: words.say(x > 0 ? 'way-east' : 'way-west') });
  const down =
    y !== 0 && words.say('way-steps', { steps: Math.abs(y), way: words.say(y > 0 ? 'way-south' : 'way-north') });
  return [across, down].filter(Boolean).join(', ');
}

/** Where to go next, unless the hero is standing there. */
export function leadLine(viewer: Viewer, world: MapOutline, view: PlayerView): string | undefined {
  const { words } = viewer;
  const { lead } = view;
  if (!lead || !view.hasTasks) return undefined;
  // The author's objective says what to look for, and it may well be no castle.
  if (view.objective && 'task' in lead && lead.task === 'castle') return undefined;
  if ('bearing' in lead) {
    const { x, y } = lead.bearing;
    const compass = `${['north', '', 'south'][y + 1]}${['west', '', 'east'][x + 1]}`;
    return words.say('lead-hidden', { task: lead.task, direction: words.say(`way-${compass}`) });
  }
  const steps = stepsTo(viewer, lead.offset);
  const place = escapeText(describeCell(viewer, world, lead.cell));
  return steps ? words.say('lead-known', { place, cell: cellName(lead.cell.position), steps }) : undefined;
}

/** What lies in each direction, so that the game can be played without the picture. */
export function exitsLine(viewer: Viewer, world: MapOutline, { exits, movers }: PlayerView): string {
  const { words } = viewer;
  const ways = new Map<string, string[]>();
  for (const { direction, to } of exits) {
    const there = to ? escapeText(describeCell(viewer, world, to)) : words.say('place-edge');
    const threat =
      to && movers.find(({ kind, cell, next }) => kind !== 'wisp' && (cell === to.cell || next?.cell === to.cell));
    const place = threat
      ? words.say('place-threatened', { place: there, what: words.say(`place-${threat.kind}`) })
      : there;
    ways.set(place, [...(ways.get(place) ?? []), words.say(`button-${direction}`)]);
  }
  return [...ways].map(([place, directions]) => `**${directions.join(', ')}:** ${place}`).join(' · ');
}

/** Things that move: where each is from the hero, and which way it goes next. */
export function moversLine(viewer: Viewer, { world, here }: PlayerView, movers: SeenMover[]): string | undefined {
  const { words } = viewer;
  const each = movers.map(({ kind, cell, next }) =>
    words.say('board-mover', {
      what: words.say(`place-${kind}`),
      where: stepsTo(viewer, world.offset(here, cell)) || words.say('board-on-you'),
      does: next ? (kind === 'spitter' ? 'spits' : 'goes') : kind,
      direction: next ? words.say(`way-${next.direction}`) : '',
    }),
  );
  return each.length > 0 ? `👀 ${[...new Set(each)].join(' · ')}` : undefined;
}
