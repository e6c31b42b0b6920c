import type { Position } from '../../../engine/run/geometry.ts';
import { iconSprite } from '../../../pictures/drawing/icons.ts';
import { filledWidth } from '../../../pictures/drawing/meter.ts';
import { CREAM, EMPTY_BAR, faded, GREEN, INK, RED, SLATE, shadow } from '../../../pictures/drawing/palette.ts';
import { type Box, fillBox, fillEllipse, fillRounded, inset, type Pen } from '../../../pictures/drawing/pen.ts';
import { resized, stamp, svgSprite, tinted } from '../../../pictures/drawing/sprite.ts';
import { MOVE_ICONS } from '../../../pictures/fight/cards.ts';
import { heroSprite } from '../../../pictures/sprites/hero.ts';
import type { SceneRaider } from './scene.ts';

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
