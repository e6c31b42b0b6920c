import type { Move } from '../../engine/combat/move.ts';
import { iconSprite } from '../drawing/icons.ts';
import { CREAM, CYAN, GOLD, INK, PALE_RED, PANEL, SLATE, WHITE } from '../drawing/palette.ts';
import type { Box, Pen } from '../drawing/pen.ts';
import { mirrored, stamp, svgSprite } from '../drawing/sprite.ts';
import { write } from '../drawing/text.ts';
import type { Contender, Portrait } from '../scene.ts';
import { boxOn, type Side, xOn } from './side.ts';

type Played = NonNullable<Contender['last']>;

export const MOVE_ICONS: Record<Move, Portrait> = {
  attack: { icon: 'broadsword', light: WHITE, dark: PALE_RED },
  guard: { icon: 'checked-shield', light: WHITE, dark: CYAN },
  feint: { icon: 'domino-mask', light: WHITE, dark: '#c9a8ff' },
  power: { icon: 'power-lightning', light: '#ffe45c', dark: '#ff9a1f' },
};

const CARD: Box = { x: 166, y: 132, width: 120, height: 118 };
/** The middle of the card without its pointer. */
const FACE_CENTRE = CARD.x + 66;
const ICON = 64;

/** The move that one side played. The card of the side that lost less is lit. */
export function drawCard(pen: Pen, played: Played, answer: Played | undefined, side: Side): void {
  const hasWon = answer !== undefined && played.lost < answer.lost;
  const { x, y, ...size } = boxOn(side, CARD);
  const colours = hasWon ? { face: CREAM, edge: GOLD } : { face: PANEL, edge: SLATE };
  const card = svgSprite('marks/card', size, { colours });
  stamp(pen, side === 'left' ? card : mirrored(card), x, y);
  const centre = xOn(side, FACE_CENTRE);
  stamp(pen, iconSprite(MOVE_ICONS[played.move], ICON, 2.6), centre - ICON / 2, y + 12);
  const colour = hasWon ? INK : CREAM;
  write(pen, played.label, { x: centre, y: y + 93 }, { size: 24, maxWidth: 92, colour, align: 'center' });
}
