import type { Position } from '../../../engine/run/geometry.ts';
import { STATELY } from '../../../pictures/drawing/fonts.ts';
import { iconSprite } from '../../../pictures/drawing/icons.ts';
import { filledWidth, shownValue } from '../../../pictures/drawing/meter.ts';
import {
  CREAM,
  DEEP_RED,
  EMPTY_BAR,
  faded,
  GOLD,
  GREEN,
  INK,
  type Look,
  MUTED,
  PALE_RED,
  PANEL,
  RED,
  SLATE,
  shadow,
} from '../../../pictures/drawing/palette.ts';
import {
  type Box,
  type Brush,
  centreOf,
  fillBox,
  fillEllipse,
  fillRounded,
  glow,
  gradient,
  inset,
  isolated,
  type Pen,
  type Size,
  turnAbout,
} from '../../../pictures/drawing/pen.ts';
import { resized, type Sprite, stamp, svgSprite, tinted } from '../../../pictures/drawing/sprite.ts';
import { fitText, SMALLEST_TEXT, type TextStyle, write } from '../../../pictures/drawing/text.ts';
import { drawBubble } from '../../../pictures/fight/bubble.ts';
import { MOVE_ICONS } from '../../../pictures/fight/cards.ts';
import { FIGHT_SIZE } from '../../../pictures/fight/side.ts';
import { CELL_SIZE } from '../../../pictures/sprites/cell.ts';
import { heroSprite } from '../../../pictures/sprites/hero.ts';
import { drawLandscape } from '../../../pictures/sprites/landscape.ts';
import type { RaidScene, SceneRaider } from './scene.ts';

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

const CENTRE = 172;
const FRONT_FEET = 346;

/** The smaller the party, the larger each raider. `step` is from one to the next, across and back. */
interface Formation {
  columns: number;
  scale: number;
  step: Position;
}

function formationOf(size: number): Formation {
  if (size === 1) return { columns: 1, scale: 2, step: { x: 0, y: 0 } };
  if (size <= 3) return { columns: 3, scale: 1.5, step: { x: 106, y: 0 } };
  if (size <= 6) return { columns: 3, scale: 1.25, step: { x: 98, y: 112 } };
  if (size <= 12) return { columns: 4, scale: 1, step: { x: 76, y: 88 } };
  return { columns: 7, scale: 0.7, step: { x: 45, y: 66 } };
}

export function drawParty(pen: Pen, party: SceneRaider[]): void {
  const { columns, scale, step } = formationOf(party.length);
  const placed = party.map((raider, index) => {
    const row = Math.floor(index / columns);
    const abreast = Math.min(columns, party.length - row * columns);
    const x = Math.round(CENTRE + ((index % columns) - (abreast - 1) / 2) * step.x);
    return { raider, feet: { x, y: FRONT_FEET - row * step.y } };
  });
  // Back to front, and the marks over all the figures, so that a crowd hides none of them.
  for (const { raider, feet } of placed.toReversed()) drawFigure(pen, raider, feet, scale);
  for (const { raider, feet } of placed) drawMarks(pen, raider, feet, scale);
}

function drawFigure(pen: Pen, raider: SceneRaider, { x, y }: Position, scale: number): void {
  const hero = heroSprite(raider.class, raider.state);
  const figure = resized(raider.isAway ? tinted(hero, faded(INK, 0.65)) : hero, scale);
  fillEllipse(pen, { x, y: y - 4 }, 28 * scale, 6 * scale, shadow(0.4));
  stamp(pen, figure, Math.round(x - figure.width / 2), Math.round(y - 4 - 72 * scale));
}

function drawMarks(pen: Pen, raider: SceneRaider, { x, y }: Position, scale: number): void {
  if (raider.isAway) return;
  const width = Math.round(54 * scale);
  const bar: Box = { x: Math.round(x - width / 2), y, width, height: scale > 1 ? 10 : 6 };
  fillRounded(pen, inset(bar, -2), 4, SLATE);
  fillRounded(pen, inset(bar, -1), 3, EMPTY_BAR);
  fillBox(pen, { ...bar, width: filledWidth(raider.health, width) }, raider.state === 'low' ? RED : GREEN);

  const size = 2 * Math.round(6 + 7 * scale);
  const badge = { x: Math.round(x + 22 * scale), y: y - size / 2 - 2 };
  if (raider.hasChosen) {
    fillEllipse(pen, badge, size / 2, size / 2, CREAM);
    stamp(pen, svgSprite('marks/task-ticked', { width: size, height: size }), badge.x - size / 2, badge.y - size / 2);
  } else if (raider.last) {
    fillEllipse(pen, badge, size / 2 + 1, size / 2 + 1, INK);
    stamp(pen, iconSprite(MOVE_ICONS[raider.last], size - 4), badge.x - size / 2 + 2, badge.y - size / 2 + 2);
  }
}

export const RAID_SIZE: Size = { width: 576, height: 432 };

const HORIZON = 226;
const MARGIN = 14;

export function drawRaid(pen: Pen, { boss, heading, party, bubble }: RaidScene, look: Look): void {
  stamp(pen, backdropSprite(look));
  drawParty(pen, party);
  drawBoss(pen, boss);
  drawBossHealth(pen, boss);
  write(pen, boss.name, { x: MARGIN, y: 21 }, { size: 28, maxWidth: 370, face: STATELY, colour: GOLD });
  write(pen, heading, { x: RAID_SIZE.width - MARGIN, y: 21 }, { size: 24, maxWidth: 170, align: 'right' });
  isolated(pen, () => {
    pen.translate(0, RAID_SIZE.height - FIGHT_SIZE.height);
    drawBubble(pen, bubble);
  });
}

function backdropSprite(look: Look): Sprite {
  return {
    ...RAID_SIZE,
    key: `lair ${look.theme}`,
    draw(pen: Brush): void {
      drawLandscape(pen, look, RAID_SIZE, HORIZON);
      const dusk = gradient(pen, 0, 170, [faded(INK, 0.92), faded(INK, 0.55), faded(INK, 0.2)]);
      fillBox(pen, { x: 0, y: 0, ...RAID_SIZE }, dusk);
      glow(pen, { x: 172, y: 270 }, 170, '#ffe9a8', 0.25);
      glow(pen, BOSS_CENTRE, 170, '#ff6a48', 0.5);
      fillEllipse(pen, { x: BOSS_CENTRE.x, y: 330 }, 100, 16, shadow(0.45));
    },
  };
}
