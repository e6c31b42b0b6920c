import type { Viewer } from '../../../core/screens/studio.ts';
import { illustrated, lines, paragraphs } from '../../../core/screens/style.ts';
import { OFFSETS } from '../../../engine/run/geometry.ts';
import type { Embed, Message, Row } from '../../../platform/chat/message.ts';
import { moversLine, vitalsOf } from './bearings.ts';
import { boardScene } from './board-scene.ts';
import { eventsShown, type ShownRun } from './shown-run.ts';
import { boardAlt, textBoard } from './text-board.ts';
import { BoardWindow } from './window.ts';

/** Brief beside a picture, and where the whole screen has to fit a plain message. */
const MOVERS_IN_BRIEF = 4;
const MOVERS_IN_FULL = 16;

export function windowOn(shown: ShownRun): BoardWindow {
  const shot = eventsShown(shown).find((event) => event.kind === 'shot');
  const reach = shot && {
    x: OFFSETS[shot.direction].x * shot.trail.length,
    y: OFFSETS[shot.direction].y * shot.trail.length,
  };
  return new BoardWindow(shown.view, reach);
}

/** An embed with the board under it, as a picture or else in text, and the hero's figures. */
export async function onBoard(viewer: Viewer, shown: ShownRun, embed: Embed, rows: Row[]): Promise<Message> {
  const { view } = shown;
  const window = windowOn(shown);
  const picture = await viewer.paint((painter) => painter.board(boardScene(viewer, shown, window)));
  const told = picture || !viewer.allowed.embeds ? MOVERS_IN_BRIEF : MOVERS_IN_FULL;
  const moving = !view.outcome && moversLine(viewer, view, window.movers.slice(0, told));
  const description = paragraphs(lines(embed.description, moving), !picture && textBoard(viewer, shown, window));
  const footer = vitalsOf(viewer, shown).join(' · ');
  return illustrated({ ...embed, description, footer }, rows, 'board.jpg', picture, boardAlt(viewer, view, window));
}
