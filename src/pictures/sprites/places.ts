import type { MoverWord } from '../../engine/run/blueprint.ts';
import { drawIcon, iconSprite } from '../drawing/icons.ts';
import { CREAM, WHITE } from '../drawing/palette.ts';
import { type Brush, glow, isolated, turnAbout } from '../drawing/pen.ts';
import { mirrored, stamp, svgSprite } from '../drawing/sprite.ts';
import type { Figure, Portrait } from '../scene.ts';
import { CELL, CELL_CENTRE, CELL_SIZE } from './cell.ts';

export type PlaceLooks = Exclude<Extract<Figure, { place: string }>['place'], MoverWord>;

interface PlaceArt extends Portrait {
  glow?: string;
  /** For a place that is more than its icon. */
  compose?: (pen: Brush, portrait: Portrait) => void;
}

export const PLACES: Record<PlaceLooks, PlaceArt> = {
  castle: { icon: 'white-tower', light: '#fffaf0', dark: '#c4bcd6', compose: composeCastle },
  crystal: { icon: 'crystal-growth', light: '#ffd6ff', dark: '#c05cff', glow: '#f0c8ff' },
  riddle: { icon: 'greek-sphinx', light: '#fff0b8', dark: '#e8a93c', compose: composeSphinx },
  key: { icon: 'key', light: '#ffb81f', dark: '#fff3a8', glow: '#ffe680', compose: composeKey },
  door: { icon: 'wooden-door', light: '#f0b56a', dark: '#b06c30', compose: composeDoor },
  portal: { icon: 'magic-portal', light: '#b0f6ff', dark: '#a870ff', glow: '#f0c8ff' },
  camp: { icon: 'campfire', light: '#ffe45c', dark: '#ff6a2b', glow: '#ffc14d' },
  chest: { icon: 'locked-chest', light: '#ffd96a', dark: '#d3832e' },
  trap: { icon: 'mantrap', light: WHITE, dark: '#b4bdd0' },
  merchant: { icon: 'shop', light: '#ffb0a0', dark: '#fff0cf' },
  ammo: { icon: 'quiver', light: CREAM, dark: '#e0a052', glow: '#ffe680' },
  lever: { icon: 'lever', light: WHITE, dark: '#6fd08a' },
  sign: { icon: 'wooden-sign', light: '#ffe3ad', dark: '#c98a45' },
  scene: { icon: 'conversation', light: '#fff6dc', dark: '#ffb45c', glow: '#ffe9a8' },
  secret: { icon: 'secret-door', light: '#e6dcff', dark: '#a08cc8' },
};

const PADLOCK: Portrait = { icon: 'padlock', light: '#fff3a8', dark: '#ffb81f' };

/** A place in its usual colours, but in the shape of the author's icon if there is one. */
export function artOf(place: PlaceLooks, icon?: string): PlaceArt {
  return icon ? { ...PLACES[place], icon, compose: undefined } : PLACES[place];
}

export function drawPlace(pen: Brush, place: PlaceLooks, icon?: string): void {
  const art = artOf(place, icon);
  if (art.glow) glow(pen, CELL_CENTRE, CELL / 2, art.glow, 0.75);
  if (art.compose) art.compose(pen, art);
  else drawIcon(pen, art, CELL_CENTRE, 52, 2.8);
}

function composeCastle(pen: Brush, tower: Portrait): void {
  stamp(pen, svgSprite('places/pennant', CELL_SIZE));
  drawIcon(pen, tower, { x: 16, y: 42 }, 32, 2.2);
  drawIcon(pen, tower, { x: 48, y: 42 }, 32, 2.2);
  drawIcon(pen, tower, { x: 32, y: 37.5 }, 43, 2.4);
  stamp(pen, svgSprite('places/gate', CELL_SIZE));
}

/** Turned to the left, or the task's diamond would hide its head. */
function composeSphinx(pen: Brush, sphinx: Portrait): void {
  stamp(pen, mirrored(iconSprite(sphinx, 56, 2.8)), 0, 4);
}

function composeKey(pen: Brush, key: Portrait): void {
  isolated(pen, () => {
    turnAbout(pen, CELL_CENTRE, 223);
    drawIcon(pen, key, CELL_CENTRE, 52, 3);
  });
  stamp(pen, svgSprite('places/sparkles', CELL_SIZE));
}

function composeDoor(pen: Brush, door: Portrait): void {
  stamp(pen, svgSprite('places/arch', CELL_SIZE));
  drawIcon(pen, door, { x: 32, y: 36 }, 56, 1);
  drawIcon(pen, PADLOCK, { x: 45, y: 47 }, 26, 2.4);
}
