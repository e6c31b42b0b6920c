import { nameMember } from '../../../core/screens/members.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { COLOURS, illustrated, lines, notice, paragraphs } from '../../../core/screens/style.ts';
import { cellName, OFFSETS } from '../../../engine/run/geometry.ts';
import type { World } from '../../../engine/run/world.ts';
import type { Caption, OverviewScene } from '../../../pictures/scene.ts';
import { escapeText } from '../../../platform/chat/escape.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { mapCaption, nameOf, stepsTo, tileOf } from '../../adventure/index.ts';
import { todayButton } from '../../daily/controls.ts';
import type { RouteLeg } from '../../records/index.ts';
import type { RunBoard } from '../boards.ts';
import { boardButton } from '../controls.ts';
import type { Retraced, Trace } from '../routes.ts';
import { whoIs } from './rows.ts';
import { boardTitle } from './screen.ts';

const MAX_LEGS = 20;
const MAX_WALKS = 6;
const PLAIN = ['o', 'start'];

/** Without a picture, a leg also tells the way. */
function legLine(viewer: Viewer, world: World, { walks, cell }: RouteLeg, index: number, tellsWay: boolean): string {
  const word = world.wordAt(cell);
  const name = PLAIN.includes(word) ? '' : escapeText(nameOf(viewer, world, word));
  const steps = walks
    .slice(0, MAX_WALKS)
    .map(({ steps, direction }) =>
      stepsTo(viewer, { x: OFFSETS[direction].x * steps, y: OFFSETS[direction].y * steps }),
    );
  const way = tellsWay ? `${[...steps, ...(walks.length > MAX_WALKS ? ['…'] : [])].join(', ')} → ` : '';
  const where = cellName(world.positionOf(cell));
  return `**${index + 1}.**\u00a0${way}${name ? `${name} (${where})` : where}`;
}

export function routeScene(
  viewer: Viewer,
  { world, class: heroClass, route: { cells, legs } }: Pick<Trace, 'world' | 'class' | 'route'>,
  title: Caption,
): OverviewScene {
  return {
    theme: world.blueprint.theme,
    title,
    columns: world.columns,
    rows: world.rows,
    tileAt: ({ x, y }) => tileOf(viewer, world, world.wordAt(y * world.columns + x)),
    start: world.positionOf(world.start),
    hero: heroClass,
    wrap: world.blueprint.wrap,
    flagged: [],
    route: {
      cells: cells.map((cell) => world.positionOf(cell)),
      stops: legs.slice(0, MAX_LEGS).map(({ cell }) => world.positionOf(cell)),
    },
  };
}

/** The way that an entry took, on the whole map and in words, or why it cannot be shown. */
export async function routeScreen(viewer: Viewer, board: RunBoard, page: number, retraced: Retraced): Promise<Message> {
  const { words } = viewer;
  const back = boardButton(viewer, board.key, page);
  if (typeof retraced === 'string')
    return notice(viewer, `route-${retraced}`, {}, retraced === 'spoiler' ? [todayButton(viewer), back] : [back]);

  const { map, world, turns, outcome, memberId, name } = retraced;
  const { legs } = retraced.route;
  const told = legs.slice(0, MAX_LEGS);
  const scene = routeScene(viewer, retraced, mapCaption(viewer, map, world.blueprint.name));
  const picture = await viewer.paint((painter) => painter.overview(scene));
  const stops = told.map((leg, index) => legLine(viewer, world, leg, index, !picture));
  const description = paragraphs(
    words.say('route-by', {
      who: whoIs(nameMember(viewer, { memberId, name }), retraced.class),
      turns,
      outcome,
    }),
    lines(
      stops.join(picture ? ' · ' : '\n'),
      legs.length > MAX_LEGS && words.say('route-more', { stops: legs.length - MAX_LEGS }),
    ),
  );
  const embed = { title: boardTitle(viewer, board), description, color: COLOURS.gold };
  return illustrated(embed, [[back]], 'route.png', picture, words.say('route-alt', { stops: told.length }));
}
