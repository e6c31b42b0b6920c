import type { Kit } from '../../../core/screens/studio.ts';
import { illustrated, lines, paragraphs } from '../../../core/screens/style.ts';
import { OFFSETS } from '../../../engine/run/geometry.ts';
import type { Embed, Message, Row } from '../../../platform/chat/message.ts';
import { moversLine, vitalsOf } from './bearings.ts';
import { boardScene } from './board-scene.ts';
import { eventsShown, type Showing } from './showing.ts';
import { boardAlt, textBoard } from './text-board.ts';
import { BoardWindow } from './window.ts';

/** Brief beside a picture, and where the whole screen has to fit a plain message. */
const MOVERS_IN_BRIEF = 4;
const MOVERS_IN_FULL = 16;

export function windowOn(showing: Showing): BoardWindow {
  const shot = eventsShown(showing).find((event) => event.kind === 'shot');
  const reach = shot && {
    x: OFFSETS[shot.direction].x * shot.trail.length,
    y: OFFSETS[shot.direction].y * shot.trail.length,
  };
  return new BoardWindow(showing.view, reach);
}

/** An embed with the board under it, as a picture or else in text, and the hero's figures. */
export async function onBoard(kit: Kit, showing: Showing, embed: Embed, rows: Row[]): Promise<Message> {
  const { view } = showing;
  const window = windowOn(showing);
  const picture = await kit.paint((painter) => painter.board(boardScene(kit, showing, window)));
  const told = picture || !kit.allowed.embeds ? MOVERS_IN_BRIEF : MOVERS_IN_FULL;
  const moving = !view.outcome && moversLine(kit, view, window.movers.slice(0, told));
  const description = paragraphs(lines(embed.description, moving), !picture && textBoard(kit, showing, window));
  const footer = vitalsOf(kit, showing).join(' · ');
  return illustrated({ ...embed, description, footer }, rows, 'board.jpg', picture, boardAlt(kit, view, window));
}
