import type { Viewer } from '../../../core/screens/studio.ts';
import { button, COLOURS, illustrated, lines, playButton } from '../../../core/screens/style.ts';
import { cellName } from '../../../engine/run/geometry.ts';
import type { KnownCell } from '../../../engine/run/view.ts';
import { fitsAtFullSize } from '../../../pictures/overview/layout.ts';
import type { OverviewScene } from '../../../pictures/scene.ts';
import { escapeText } from '../../../platform/chat/escape.ts';
import type { Message } from '../../../platform/chat/message.ts';
import { ASK_RESTART } from '../controls.ts';
import { aimLine, landmarkText } from './bearings.ts';
import { knownTile } from './board-scene.ts';
import { mapMenu } from './buttons.ts';
import { mapCaption, mapTitle } from './names.ts';
import { momentOf, type ShownRun } from './shown-run.ts';
import { textBoard } from './text-board.ts';
import { BoardWindow, isNotable } from './window.ts';

const MAX_LISTED = 20;
/** Holds any level of the campaign. More emoji than this would wrap on a phone. */
const TEXT_SIZE = { columns: 13, rows: 11 };

function exploredScene(viewer: Viewer, { map, view }: ShownRun): OverviewScene {
  const { world, hero } = view;
  return {
    theme: world.blueprint.theme,
    title: mapCaption(viewer, map, world.blueprint.name),
    columns: world.columns,
    rows: world.rows,
    tileAt({ x, y }) {
      const known = view.cell(y * world.columns + x);
      return known ? knownTile(viewer, world, known) : 'fog';
    },
    start: hero.position,
    hero: hero.class,
    wrap: world.blueprint.wrap,
    flagged: [],
  };
}

function nearestLandmarks({ view }: ShownRun): KnownCell[] {
  const { world, here } = view;
  const known = Array.from({ length: world.rows * world.columns }, (_, cell) => view.cell(cell)).filter(
    (each) => each !== undefined,
  );
  const byDistance = (a: KnownCell, b: KnownCell): number =>
    world.distance(here, a.cell) - world.distance(here, b.cell);
  return known.filter(isNotable).sort(byDistance).slice(0, MAX_LISTED);
}

/** Whether its picture may take long enough to need a deferred answer. */
export function isSlowToDraw({ view }: ShownRun): boolean {
  return !fitsAtFullSize(view.world);
}

/** The whole map as far as the hero has seen it, with its landmarks in words, and the ways to leave it. */
export async function exploredScreen(viewer: Viewer, shown: ShownRun): Promise<Message> {
  const { words } = viewer;
  const { view } = shown;
  const landmarks = nearestLandmarks(shown).map((cell) => escapeText(landmarkText(viewer, view.world, cell)));
  const cell = cellName(view.hero.position);
  const scene = exploredScene(viewer, shown);
  const isSmall = fitsAtFullSize(scene);
  const picture = await viewer.paint((painter) => (isSmall ? painter.smallOverview(scene) : painter.overview(scene)));
  const grid = !picture && textBoard(viewer, shown, new BoardWindow(view, undefined, TEXT_SIZE));
  const embed = {
    title: words.say('explored-title', { map: mapTitle(viewer, shown.map) }),
    description: lines(
      aimLine(viewer, view) && `🎯 ${aimLine(viewer, view)}`,
      `📍 ${landmarks.join(' · ') || words.say('explored-nothing')}`,
      grid,
    ),
    footer: words.say('position', { cell }),
    color: COLOURS.calm,
  };
  const buttons = [playButton(viewer), button(viewer, 'restart', ASK_RESTART.id(momentOf(shown)), { emoji: '🔄' })];
  return illustrated(
    embed,
    [buttons, mapMenu(viewer, shown)],
    isSmall ? 'explored.jpg' : 'explored.png',
    picture,
    words.say('explored-alt', { cell }),
  );
}
