import type { HeroClass } from '../../../engine/entities/sheet.ts';
import type { Caption } from '../../../pictures/scene.ts';

/** A knockout. A seed is an index into `entrants`, and null is nobody. */
export interface BracketScene {
  heading: string;
  /** Written on an empty seat of the first tier. */
  bye: string;
  champion: number | null;
  entrants: { name: Caption; class: HeroClass; isOut: boolean }[];
  /** Only those that have begun. */
  tiers: { seeds: [number | null, number | null]; victor: number | null; isLive: boolean }[][];
}

/** A JPEG, 576 wide and at most 660 high. The code that draws it is loaded only now, as it needs the canvas library. */
export async function paintBracket(scene: BracketScene): Promise<Buffer> {
  return (await import('./bracket.ts')).bracketPicture(scene);
}
