import { MOVER_WORDS, type MoverWord } from '../../engine/run/blueprint.ts';
import type { Direction } from '../../engine/run/geometry.ts';
import { drawIcon, portraitKey } from '../drawing/icons.ts';
import { CYAN, RED, shadow, WHITE } from '../drawing/palette.ts';
import { type Brush, fillEllipse, type Sprite } from '../drawing/pen.ts';
import { mirrored, stamp, svgSprite } from '../drawing/sprite.ts';
import type { Figure, MoverLooks, Portrait, Tile } from '../scene.ts';
import { CELL_CENTRE, CELL_SIZE, facing } from './cell.ts';
import { artOf, drawPlace, type PlaceLooks } from './places.ts';

const CLEARED = { light: '#c9cbd2', dark: '#8d909e' };

/** Where the face goes on each shield. */
const FACES = {
  common: { y: 31, size: 43 },
  elite: { y: 31, size: 38 },
  boss: { y: 38, size: 37 },
};

/** What stands on a cell, wearing its mark. */
export function figureSprite(figure: Figure, mark: Tile['mark']): Sprite {
  if ('monster' in figure) return standing(monsterSprite(figure.monster), figure.monster, mark);
  const { place, icon } = figure;
  if (isMover(place)) return moverSprite(place);
  if (place === 'door' && mark === 'done') return svgSprite('places/open-door', CELL_SIZE);
  return standing(placeSprite(place, icon), artOf(place, icon), mark);
}

export function monsterSprite(portrait: Portrait): Sprite {
  const rank = portrait.rank ?? 'common';
  const { y, size } = FACES[rank];
  return {
    ...CELL_SIZE,
    key: `${rank} monster ${portraitKey(portrait)}`,
    draw(pen: Brush): void {
      stamp(pen, svgSprite(`shields/${rank}`, CELL_SIZE));
      drawIcon(pen, portrait, { x: 32, y }, size, 1.5);
    },
  };
}

function isMover(word: string): word is MoverWord {
  return MOVER_WORDS.some((mover) => mover === word);
}

function placeSprite(place: PlaceLooks, icon = ''): Sprite {
  return { ...CELL_SIZE, key: `place ${place} ${icon}`, draw: (pen) => drawPlace(pen, place, icon) };
}

function standing(figure: Sprite, portrait: Portrait, mark: Tile['mark']): Sprite {
  return {
    ...CELL_SIZE,
    key: `${figure.key} standing ${mark}`,
    draw(pen: Brush): void {
      fillEllipse(pen, { x: 32, y: 55 }, 23, 6, shadow(0.27));
      if (mark === 'done') drawIcon(pen, { ...portrait, ...CLEARED }, { x: 30, y: 34 }, 42, 2);
      else stamp(pen, figure);
      if (mark) stamp(pen, svgSprite(`marks/${mark}`, CELL_SIZE));
    },
  };
}

const VENOM = '#ff7ad9';
const WOLF: Portrait = { icon: 'wolf-head', light: WHITE, dark: '#ffc9c0' };

export const MOVER_COLOURS: Record<MoverLooks, string> = { wisp: CYAN, prowler: RED, spitter: VENOM, spit: VENOM };

const PROWLER: Sprite = {
  ...CELL_SIZE,
  key: 'prowler',
  draw(pen: Brush): void {
    stamp(pen, svgSprite('movers/prowler', CELL_SIZE));
    drawIcon(pen, WOLF, CELL_CENTRE, 38, 1.4);
  },
};

/** A spit that is going nowhere is a splat. */
export function moverSprite(kind: MoverLooks, heading?: Direction): Sprite {
  if (kind === 'prowler') return heading === 'west' ? mirrored(PROWLER) : PROWLER;
  if (kind === 'spit') return heading ? facing('movers/spit', heading) : svgSprite('movers/splat', CELL_SIZE);
  return svgSprite(`movers/${kind}`, CELL_SIZE);
}
