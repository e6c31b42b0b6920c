import { CREAM, faded, GOLD, INK, MUTED, PANEL, SLATE } from '../../../pictures/drawing/palette.ts';
import { type Box, type Brush, fillRounded, gradient, inset } from '../../../pictures/drawing/pen.ts';
import { resized, stamp, tinted } from '../../../pictures/drawing/sprite.ts';
import { SMALLEST_TEXT, write } from '../../../pictures/drawing/text.ts';
import { HERO_SIZE, heroSprite } from '../../../pictures/sprites/hero.ts';
import type { BracketScene } from './scene.ts';

const SEED_WIDTH = 34;
const LOOKS = {
  champion: { face: ['#ffe08a', GOLD], edge: CREAM, name: INK, seed: INK },
  in: { face: ['#4a4070', '#372f57'], edge: SLATE, name: CREAM, seed: GOLD },
  out: { face: [PANEL, PANEL], edge: '#322b49', name: SLATE, seed: SLATE },
};

/** One seat of the first tier: its seed, its hero and their name. */
export function drawPlate(pen: Brush, box: Box, scene: BracketScene, seed: number | null): void {
  const y = box.y + box.height / 2;
  const entrant = scene.entrants[seed ?? -1];
  if (seed === null || !entrant) {
    fillRounded(pen, box, 8, faded(INK, 0.35));
    const style = { size: SMALLEST_TEXT, maxWidth: box.width, colour: faded(MUTED, 0.45), align: 'center' } as const;
    write(pen, scene.bye, { x: box.x + box.width / 2, y }, style);
    return;
  }
  const look = LOOKS[seed === scene.champion ? 'champion' : entrant.isOut ? 'out' : 'in'];
  fillRounded(pen, box, 8, look.edge);
  fillRounded(pen, inset(box, 1.5), 7, gradient(pen, box.y, box.y + box.height, look.face));
  const seedStyle = { size: SMALLEST_TEXT, maxWidth: SEED_WIDTH, colour: look.seed, align: 'center' } as const;
  write(pen, `${seed + 1}`, { x: box.x + 3 + SEED_WIDTH / 2, y }, seedStyle);

  const hero = resized(heroSprite(entrant.class, 'well'), box.height / HERO_SIZE.height);
  stamp(pen, entrant.isOut ? tinted(hero, faded(PANEL, 0.6)) : hero, box.x + SEED_WIDTH, box.y + 1);
  const x = box.x + SEED_WIDTH + hero.width + 2;
  const size = box.height > 36 ? 28 : SMALLEST_TEXT;
  write(pen, entrant.name, { x, y }, { size, maxWidth: box.x + box.width - 6 - x, colour: look.name });
}
