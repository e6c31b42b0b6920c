import type { Direction } from '../../../game/adventure/geometry.ts';
import { drawIcon } from '../drawing/icons.ts';
import { CYAN, RED, WHITE } from '../drawing/palette.ts';
import type { Brush } from '../drawing/pen.ts';
import { mirrored, type Sprite, stamp } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import type { MoverKind, Portrait } from '../scene.ts';
import { CELL_CENTRE, CELL_SIZE } from './cell.ts';
import { facing } from './facing.ts';

const VENOM = '#ff7ad9';
const WOLF: Portrait = { icon: 'wolf-head', light: WHITE, dark: '#ffc9c0' };

export const MOVER_COLOURS: Record<MoverKind, string> = { wisp: CYAN, prowler: RED, spitter: VENOM, spit: VENOM };

const PROWLER: Sprite = {
  ...CELL_SIZE,
  key: 'prowler',
  draw(pen: Brush): void {
    stamp(pen, svgSprite('movers/prowler', CELL_SIZE));
    drawIcon(pen, WOLF, CELL_CENTRE, 38, 1.4);
  },
};

/** A spit that is going nowhere is a splat. */
export function moverSprite(kind: MoverKind, heading?: Direction): Sprite {
  if (kind === 'prowler') return heading === 'west' ? mirrored(PROWLER) : PROWLER;
  if (kind === 'spit') return heading ? facing('movers/spit', heading) : svgSprite('movers/splat', CELL_SIZE);
  return svgSprite(`movers/${kind}`, CELL_SIZE);
}
