import type { Position } from '../../engine/run/geometry.ts';
import { STATELY } from '../drawing/fonts.ts';
import { CREAM, faded, GOLD, INK, RED } from '../drawing/palette.ts';
import {
  type Box,
  centreOf,
  fillBox,
  fillRounded,
  gradient,
  inset,
  isolated,
  type Pen,
  type Size,
  turnAbout,
} from '../drawing/pen.ts';
import { resized, stamp, svgSprite } from '../drawing/sprite.ts';
import { fitText, type TextStyle, write } from '../drawing/text.ts';
import { CELL } from '../sprites/cell.ts';
import { moverSprite } from '../sprites/figure.ts';
import { type BoardStage, cellBox, VIEW } from './stage.ts';

/** What covering one pixel costs. */
const COST = { taken: 1000, mover: 2, detail: 0.5 };
/** What each step down a list of wishes costs. */
const RELUCTANCE = 150;
const HERO_RISE = 14;

/** Shares out the view among the notices: never over the hero or one another, and seldom over anything else. */
export class FreeSpace {
  readonly #claims: { box: Box; cost: number }[];

  constructor(stage: BoardStage) {
    const { hero, movers, impacts } = stage.scene;
    const claim = (at: Position, cost: number): { box: Box; cost: number } => ({ box: cellBox(stage, at), cost });
    const heroBox = cellBox(stage, { x: hero.at.x, y: hero.at.y - HERO_RISE / CELL });
    this.#claims = [
      { box: inset({ ...heroBox, height: heroBox.height + HERO_RISE * stage.camera.zoom }, -2), cost: COST.taken },
      ...[...movers, ...impacts].map(({ at }) => claim(at, COST.mover)),
      ...movers.flatMap(({ next }) => (next ? [claim(next.at, COST.detail)] : [])),
      ...stage.known.filter(({ cell }) => cell.figure && cell.mark !== 'done').map((at) => claim(at, COST.detail)),
    ];
  }

  /** The best box of this size around one of the wished-for centres, moved into view. Earlier wishes are preferred. */
  take(size: Size, wishes: Position[]): Box {
    const offers = wishes.map((centre, rank) => {
      const box = withinView(size, centre);
      const covering = this.#claims.reduce((sum, claim) => sum + claim.cost * overlap(box, claim.box), 0);
      return { box, cost: covering + rank * RELUCTANCE };
    });
    const { box } = offers.reduce((best, offer) => (offer.cost < best.cost ? offer : best));
    this.#claims.push({ box, cost: COST.taken });
    return box;
  }
}

function withinView({ width, height }: Size, centre: Position): Box {
  const x = Math.min(Math.max(centre.x - width / 2, VIEW.x), VIEW.x + VIEW.width - width);
  const y = Math.min(Math.max(centre.y - height / 2, VIEW.y), VIEW.y + VIEW.height - height);
  return { x: Math.round(x), y: Math.round(y), width, height };
}

function overlap(first: Box, second: Box): number {
  const across = Math.min(first.x + first.width, second.x + second.width) - Math.max(first.x, second.x);
  const down = Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y);
  return Math.max(0, across) * Math.max(0, down);
}

const BADGE = svgSprite('marks/pointer', { width: 80, height: 80 });
const WISP = resized(moverSprite('wisp'), 0.5);
/** How far it may slide along the edge to get out of the way. */
const SLIDES = [0, -32, 32, -64, 64, -96, 96, -128, 128];

/** At the edge of the view, on the line from the hero to a wisp beyond it. */
export function drawPointer(pen: Pen, stage: BoardStage, room: FreeSpace): void {
  const { wispOffset: offset, hero } = stage.scene;
  if (!offset || (offset.x === 0 && offset.y === 0)) return;
  const box = room.take(BADGE, spotsOnEdge(centreOf(cellBox(stage, hero.at)), offset));
  const centre = centreOf(box);
  isolated(pen, () => {
    turnAbout(pen, centre, (Math.atan2(offset.y, offset.x) * 180) / Math.PI);
    stamp(pen, BADGE, box.x, box.y);
  });
  stamp(pen, WISP, centre.x - WISP.width / 2, centre.y - WISP.height / 2);
}

function spotsOnEdge(from: Position, offset: Position): Position[] {
  const stepsToEdge = (start: number, step: number, length: number): number =>
    step === 0 ? Number.POSITIVE_INFINITY : ((step > 0 ? length : 0) - start) / step;
  const across = stepsToEdge(from.x - VIEW.x, offset.x, VIEW.width);
  const down = stepsToEdge(from.y - VIEW.y, offset.y, VIEW.height);
  const steps = Math.min(across, down);
  const [x, y] = [from.x + steps * offset.x, from.y + steps * offset.y];
  return SLIDES.map((slide) => (across < down ? { x, y: y + slide } : { x: x + slide, y }));
}

const LOSS = '#ffb3ab';
const MARGIN = 12;
const BANNER: Size = { width: VIEW.width, height: 60 };
const CHEER_HEIGHT = 52;
const LABEL_HEIGHT = 32;
const TOP = VIEW.y;
const BOTTOM = VIEW.y + VIEW.height;

/** All that floats over the map. The earlier get the better pick of the room. */
export function drawNotices(pen: Pen, stage: BoardStage): void {
  const { banner, cheer, impacts, flash, hero } = stage.scene;
  const room = new FreeSpace(stage);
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
function drawBanner(pen: Pen, stage: BoardStage, room: FreeSpace, words: string): void {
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
function drawCheer(pen: Pen, room: FreeSpace, words: string): void {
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
function drawLabel(
  pen: Pen,
  stage: BoardStage,
  room: FreeSpace,
  label: { text: string; colour: string; at: Position },
): void {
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
