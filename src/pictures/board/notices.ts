import type { Position } from '../../engine/run/geometry.ts';
import { STATELY } from '../drawing/fonts.ts';
import { CREAM, faded, GOLD, INK, RED } from '../drawing/palette.ts';
import { centreOf, fillBox, fillRounded, gradient, inset, type Pen, type Size } from '../drawing/pen.ts';
import { fitText, type TextStyle, write } from '../drawing/text.ts';
import { drawPointer } from './pointer.ts';
import { Room } from './room.ts';
import { cellBox, type Stage, VIEW } from './stage.ts';

const LOSS = '#ffb3ab';
const MARGIN = 12;
const BANNER: Size = { width: VIEW.width, height: 60 };
const CHEER_HEIGHT = 52;
const LABEL_HEIGHT = 32;
const TOP = VIEW.y;
const BOTTOM = VIEW.y + VIEW.height;

/** All that floats over the map. The earlier get the better pick of the room. */
export function drawNotices(pen: Pen, stage: Stage): void {
  const { banner, cheer, impacts, flash, hero } = stage.scene;
  const room = new Room(stage);
  if (banner) drawBanner(pen, stage, room, banner);
  drawPointer(pen, stage, room);
  if (cheer) drawCheer(pen, room, cheer);
  for (const { kind, at, points } of impacts) {
    if (points) drawLabel(pen, stage, room, { text: points, colour: kind === 'collision' ? LOSS : GOLD, at });
  }
  if (flash)
    drawLabel(pen, stage, room, { text: flash.text, colour: flash.tone === 'gain' ? GOLD : LOSS, at: hero.at });
}

/** At the end of the board that is further from the hero. */
function drawBanner(pen: Pen, stage: Stage, room: Room, words: string): void {
  const { hero } = stage.scene;
  const isHeroHigh = centreOf(cellBox(stage, hero.at)).y < centreOf(VIEW).y;
  const reach = MARGIN + BANNER.height / 2;
  const box = room.take(BANNER, [{ x: VIEW.width / 2, y: isHeroHigh ? BOTTOM - reach : TOP + reach }]);
  const hasFallen = hero.state === 'fallen';
  fillBox(pen, box, faded(INK, 0.9));
  for (const y of [box.y, box.y + box.height - 3]) fillBox(pen, { ...box, y, height: 3 }, hasFallen ? RED : GOLD);
  const colour = hasFallen ? CREAM : GOLD;
  const style: TextStyle = { size: 40, maxWidth: VIEW.width - 4 * MARGIN, face: STATELY, colour, align: 'center' };
  write(pen, words, centreOf(box), style);
}

/** At the top, unless it would hide less at the bottom. */
function drawCheer(pen: Pen, room: Room, words: string): void {
  const style: TextStyle = { size: 28, maxWidth: VIEW.width - 6 * MARGIN, face: STATELY, colour: INK, align: 'center' };
  const size = { width: Math.ceil(fitText(words, style).width) + 4 * MARGIN, height: CHEER_HEIGHT };
  const heights = [TOP, BOTTOM, TOP + 100, BOTTOM - 100];
  const wishes = [VIEW.width / 2, 0, VIEW.width].flatMap((x) => heights.map((y) => ({ x, y })));
  const ends = wishes.filter(({ y }) => y === TOP || y === BOTTOM);
  const pill = inset(room.take(size, [...ends, ...wishes]), 4);
  fillRounded(pen, pill, pill.height / 2, INK);
  fillRounded(pen, inset(pill, 3), pill.height / 2, gradient(pen, pill.y, pill.y + pill.height, ['#fff0a0', GOLD]));
  write(pen, words, centreOf(pill), style);
}

/** Above its cell if there is room, and otherwise as near as it can be. */
function drawLabel(pen: Pen, stage: Stage, room: Room, label: { text: string; colour: string; at: Position }): void {
  const { text, colour, at } = label;
  const style: TextStyle = { size: 28, maxWidth: VIEW.width - 2 * MARGIN, colour, align: 'center', outlined: true };
  const size = { width: Math.ceil(fitText(text, style).width) + MARGIN, height: LABEL_HEIGHT };
  const cell = cellBox(stage, at);
  const { x, y } = centreOf(cell);
  const rise = 0.72 * cell.height + LABEL_HEIGHT / 2 + 2;
  const drop = 0.58 * cell.height + LABEL_HEIGHT / 2;
  const aside = 0.7 * cell.width + size.width / 2;
  const tier = (row: number): Position[] => [
    { x, y: y - rise - row * LABEL_HEIGHT },
    { x, y: y + drop + row * LABEL_HEIGHT },
  ];
  const beside = [y, y - rise].flatMap((height) => [x + aside, x - aside].map((side) => ({ x: side, y: height })));
  const wishes = [...tier(0), ...tier(1), ...beside, ...tier(2), ...tier(3), ...tier(4)];
  write(pen, text, centreOf(room.take(size, wishes)), style);
}
