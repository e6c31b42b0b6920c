import type { Position } from '../../../engine/run/geometry.ts';
import { iconSprite } from '../../../pictures/drawing/icons.ts';
import { filledWidth, shownValue } from '../../../pictures/drawing/meter.ts';
import { CREAM, DEEP_RED, EMPTY_BAR, faded, MUTED, PALE_RED, PANEL, RED, SLATE } from '../../../pictures/drawing/palette.ts';
import { type Box, centreOf, fillBox, fillRounded, gradient, inset, isolated, type Pen, turnAbout } from '../../../pictures/drawing/pen.ts';
import { resized, stamp, svgSprite } from '../../../pictures/drawing/sprite.ts';
import { fitText, SMALLEST_TEXT, type TextStyle, write } from '../../../pictures/drawing/text.ts';
import { MOVE_ICONS } from '../../../pictures/fight/cards.ts';
import { CELL_SIZE } from '../../../pictures/sprites/cell.ts';
import type { RaidScene } from './scene.ts';

type Boss = RaidScene['boss'];

export const BOSS_CENTRE: Position = { x: 456, y: 222 };
const SIZE = 220;
const FALLEN_SIZE = 170;
const BAR: Box = { x: 14, y: 42, width: 548, height: 28 };
const DAMAGE = resized(svgSprite('marks/damage', CELL_SIZE), 1.6);
const DAMAGE_AT: Position = { x: 372, y: 126 };
const ICON = 28;

export function drawBoss(pen: Pen, { portrait, hasFallen, last }: Boss): void {
  const { x, y } = BOSS_CENTRE;
  const figure = hasFallen
    ? iconSprite({ ...portrait, light: MUTED, dark: SLATE }, FALLEN_SIZE, 4)
    : iconSprite(portrait, SIZE, 5);
  isolated(pen, () => {
    if (hasFallen) turnAbout(pen, { x: x - 24, y }, 50);
    stamp(pen, figure, x - figure.width / 2, y - figure.height / 2);
  });
  if (last) drawLastRound(pen, last);
}

function drawLastRound(pen: Pen, { move, label, lost }: NonNullable<Boss['last']>): void {
  if (lost > 0) {
    stamp(pen, DAMAGE, DAMAGE_AT.x - DAMAGE.width / 2, DAMAGE_AT.y - DAMAGE.height / 2);
    write(pen, `−${lost}`, DAMAGE_AT, { size: 30, maxWidth: 72, colour: '#b3142b', align: 'center' });
  }
  const style: TextStyle = { size: SMALLEST_TEXT, maxWidth: 180 };
  const width = Math.round(fitText(label, style).width) + ICON + 28;
  const pill = { x: Math.round(BOSS_CENTRE.x - width / 2), y: 318, width, height: 36 };
  fillRounded(pen, pill, 18, SLATE);
  fillRounded(pen, inset(pill, 2), 16, PANEL);
  stamp(pen, iconSprite(MOVE_ICONS[move], ICON), pill.x + 10, pill.y + 4);
  write(pen, label, { x: pill.x + ICON + 15, y: pill.y + 17 }, style);
}

/** What the last round took is the pale end of the bar. */
export function drawBossHealth(pen: Pen, { health, last }: Boss): void {
  const upTo = (value: number): Box => ({ ...BAR, width: filledWidth({ ...health, value }, BAR.width) });
  fillRounded(pen, inset(BAR, -3), 6, SLATE);
  fillRounded(pen, inset(BAR, -1.5), 4, EMPTY_BAR);
  fillBox(pen, upTo(health.value + (last?.lost ?? 0)), faded(CREAM, 0.5));
  fillBox(pen, upTo(health.value), gradient(pen, BAR.y, BAR.y + BAR.height, [PALE_RED, RED, DEEP_RED]));
  const figures = `${shownValue(health)}/${health.max}`;
  write(pen, figures, centreOf(BAR), { size: 24, maxWidth: 200, align: 'center', outlined: true });
}
