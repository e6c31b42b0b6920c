import type { Theme } from '../../engine/run/blueprint.ts';
import type { ThemeStyle } from '../themes.ts';

export const INK = '#17121f';
export const CREAM = '#fff6e0';
export const WHITE = '#ffffff';
export const GOLD = '#ffcb45';
export const RED = '#f2484b';
export const PALE_RED = '#ff8a80';
export const DEEP_RED = '#c9303f';
export const GREEN = '#6fdc7a';
export const CYAN = '#8ff0ff';
export const MUTED = '#b3abc7';
export const SLATE = '#8d86a6';
export const PANEL_LIGHT = '#2a2440';
export const PANEL = '#1c1828';
export const EMPTY_BAR = '#0c0912';

/** A theme's colours, with the name under which its sprites are kept. */
export interface Look extends ThemeStyle {
  theme: Theme;
}

/** Makes a `#rrggbb` colour translucent. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return colour + alpha.padStart(2, '0');
}

export function shadow(opacity: number): string {
  return faded('#000000', opacity);
}

export function shine(opacity: number): string {
  return faded(WHITE, opacity);
}
