import { ASK_RESTART } from '../../../core/controls.ts';
import type { Kit } from '../../../core/screens/studio.ts';
import { button, COLOURS, illustrated, lines, playButton } from '../../../core/screens/style.ts';
import { cellName } from '../../../engine/run/geometry.ts';
import type { KnownCell } from '../../../engine/run/view.ts';
import { fitsAtFullSize } from '../../../pictures/overview/layout.ts';
import type { OverviewScene } from '../../../pictures/scene.ts';
import { escapeText } from '../../../platform/chat/escape.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { landmarkText, tasksLine } from './bearings.ts';
import { knownTile } from './board-scene.ts';
import { mapMenu } from './menus.ts';
import { mapCaption, mapTitle } from './names.ts';
import { momentOf, type Showing } from './showing.ts';
import { textBoard } from './text-board.ts';
import { BoardWindow, isNotable } from './window.ts';

const MAX_LISTED = 20;
/** Holds any level of the campaign. More emoji than this would wrap on a phone. */
const TEXT_SIZE = { columns: 13, rows: 11 };

function exploredScene(kit: Kit, { map, view }: Showing): OverviewScene {
  const { world, hero } = view;
  return {
    theme: world.blueprint.theme,
    title: mapCaption(kit, map, world.blueprint.name),
    columns: world.columns,
    rows: world.rows,
    tileAt({ x, y }) {
      const known = view.cell(y * world.columns + x);
      return known ? knownTile(kit, world, known) : 'fog';
    },
    start: hero.position,
    hero: hero.class,
    wrap: world.blueprint.wrap,
    flagged: [],
  };
}

function nearestLandmarks({ view }: Showing): KnownCell[] {
  const { world, here } = view;
  const known = Array.from({ length: world.rows * world.columns }, (_, cell) => view.cell(cell)).filter(
    (each) => each !== undefined,
  );
  const byDistance = (a: KnownCell, b: KnownCell): number =>
    world.distance(here, a.cell) - world.distance(here, b.cell);
  return known.filter(isNotable).sort(byDistance).slice(0, MAX_LISTED);
}

/** Whether its picture may take long enough to need a deferred answer. */
export function isSlowToDraw({ view }: Showing): boolean {
  return !fitsAtFullSize(view.world);
}

/** The whole map as far as the hero has seen it, with its landmarks in words, and the ways to leave it. */
export async function exploredScreen(kit: Kit, showing: Showing): Promise<Message> {
  const { words } = kit;
  const { view } = showing;
  const landmarks = nearestLandmarks(showing).map((cell) => escapeText(landmarkText(kit, view.world, cell)));
  const cell = cellName(view.hero.position);
  const scene = exploredScene(kit, showing);
  const isSmall = fitsAtFullSize(scene);
  const picture = await kit.paint((painter) => (isSmall ? painter.smallOverview(scene) : painter.overview(scene)));
  const grid = !picture && textBoard(kit, showing, new BoardWindow(view, undefined, TEXT_SIZE));
  const embed = {
    title: words.say('explored-title', { map: mapTitle(kit, showing.map) }),
    description: lines(
      `🎯 ${tasksLine(kit, view)}`,
      `📍 ${landmarks.join(' · ') || words.say('explored-nothing')}`,
      grid,
    ),
    footer: words.say('position', { cell }),
    color: COLOURS.calm,
  };
  const buttons = [playButton(kit), button(kit, 'restart', ASK_RESTART.id(momentOf(showing)), { emoji: '🔄' })];
  return illustrated(
    embed,
    [buttons, mapMenu(kit, showing)],
    isSmall ? 'explored.jpg' : 'explored.png',
    picture,
    words.say('explored-alt', { cell }),
  );
}
