import { faded, GOLD, shine } from '../drawing/palette.ts';
import type { Pen, Size } from '../drawing/pen.ts';
import { stamp, svgSprite } from '../drawing/sprite.ts';
import type { BoardScene, SceneMover } from '../scene.ts';
import { CELL } from '../sprites/cell.ts';
import { MOVER_COLOURS } from '../sprites/figure.ts';
import type { BoardStage } from './stage.ts';

const HALO: Size = { width: 112, height: 112 };
const OVERHANG = (HALO.width - CELL) / 2;
const CAUGHT = shine(0.28);
const HURT = faded('#ff1030', 0.2);

export function drawHalos(pen: Pen, { scene }: BoardStage): void {
  for (const { kind, what, at } of scene.impacts) {
    const colours = kind === 'burst' ? { colour: what === 'wisp' ? GOLD : MOVER_COLOURS[what] } : undefined;
    stamp(pen, svgSprite(`effects/${kind}`, HALO, { colours }), at.x * CELL - OVERHANG, at.y * CELL - OVERHANG);
  }
}

/** The wash of colour in which the hero flashes. */
export function heroFlash({ impacts }: BoardScene): string | undefined {
  if (impacts.some(({ kind }) => kind === 'collision')) return HURT;
  return impacts.some(({ kind }) => kind === 'catch') ? CAUGHT : undefined;
}

/** What touched the hero and is no longer among the movers: a caught wisp, or a spent spit. */
export function goneFromHero({ impacts }: BoardScene): SceneMover[] {
  return impacts
    .filter(({ kind, what }) => kind === 'catch' || (kind === 'collision' && what === 'spit'))
    .map(({ what, at }) => ({ kind: what, at }));
}
