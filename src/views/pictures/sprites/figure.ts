import { drawIcon, portraitKey } from '../drawing/icons.ts';
import { shadow } from '../drawing/palette.ts';
import { fillEllipse, type Pen } from '../drawing/pen.ts';
import { type Sprite, stamp } from '../drawing/sprite.ts';
import { svgSprite } from '../drawing/svg.ts';
import type { Figure, Portrait, Tile } from '../scene.ts';
import { CELL_SIZE } from './cell.ts';
import { drawPlace, PLACES } from './places.ts';

const CLEARED = { light: '#c9cbd2', dark: '#8d909e' };

/** What stands on a cell, wearing its mark. */
export function figureSprite(figure: Figure, mark: Tile['mark']): Sprite {
  const isOpenDoor = 'place' in figure && figure.place === 'door' && mark === 'done';
  if (isOpenDoor) return svgSprite('places/open-door', CELL_SIZE);
  const portrait = 'place' in figure ? PLACES[figure.place] : figure.monster;
  return {
    ...CELL_SIZE,
    key: `figure ${'place' in figure ? figure.place : portraitKey(portrait)} ${mark}`,
    draw(pen: Pen): void {
      fillEllipse(pen, { x: 32, y: 55 }, 23, 6, shadow(0.27));
      if (mark === 'done') drawIcon(pen, { ...portrait, ...CLEARED }, { x: 30, y: 34 }, 42, 2);
      else if ('place' in figure) drawPlace(pen, figure.place);
      else stamp(pen, monsterSprite(portrait));
      if (mark) stamp(pen, svgSprite(`marks/${mark}`, CELL_SIZE));
    },
  };
}

export function monsterSprite(portrait: Portrait): Sprite {
  return {
    ...CELL_SIZE,
    key: `monster ${portraitKey(portrait)}`,
    draw(pen: Pen): void {
      stamp(pen, svgSprite('marks/shield', CELL_SIZE));
      drawIcon(pen, portrait, { x: 32, y: 31 }, 43, 1.5);
    },
  };
}
