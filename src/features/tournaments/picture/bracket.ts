import { LRUCache } from 'lru-cache';
import { CanvasPool } from '../../../pictures/drawing/canvas-pool.ts';
import { STATELY } from '../../../pictures/drawing/fonts.ts';
import { iconSprite } from '../../../pictures/drawing/icons.ts';
import { CREAM, GOLD, INK, PANEL, PANEL_LIGHT } from '../../../pictures/drawing/palette.ts';
import { type Brush, fillBox, glow, gradient } from '../../../pictures/drawing/pen.ts';
import { mirrored, stamp } from '../../../pictures/drawing/sprite.ts';
import { write } from '../../../pictures/drawing/text.ts';
import { heroSprite } from '../../../pictures/sprites/hero.ts';
import { drawBranches, drawJoints } from './branches.ts';
import { BANNER, type Layout, layOutBracket, WIDTH } from './layout.ts';
import { drawPlate } from './plates.ts';
import type { BracketScene } from './scene.ts';

const KEPT_PICTURES = 16;
const GILDED = { light: '#fff0b0', dark: '#f0a020' };

function drawBanner(pen: Brush, { heading, entrants, champion }: BracketScene): void {
  fillBox(pen, { x: 0, y: 0, width: WIDTH, height: BANNER }, gradient(pen, 0, BANNER, ['#5a1c38', INK]));
  fillBox(pen, { x: 0, y: BANNER - 3, width: WIDTH, height: 3 }, GOLD);
  const winner = entrants[champion ?? -1];
  const emblem = winner ? heroSprite(winner.class, 'victorious') : iconSprite({ icon: 'laurels', ...GILDED }, 56, 2);
  const top = (BANNER - emblem.height) / 2;
  stamp(pen, emblem, 48 - emblem.width / 2, top);
  stamp(pen, mirrored(emblem), WIDTH - 48 - emblem.width / 2, top);
  const style = { maxWidth: WIDTH - 190, face: STATELY, align: 'center' } as const;
  write(pen, heading, { x: WIDTH / 2, y: winner ? 19 : 41 }, { ...style, size: winner ? 22 : 38, colour: GOLD });
  if (winner) write(pen, winner.name, { x: WIDTH / 2, y: 53 }, { ...style, size: 36, colour: CREAM });
}

function drawBracket(pen: Brush, scene: BracketScene, layout: Layout): void {
  const { picture, trophy } = layout;
  fillBox(pen, { x: 0, y: 0, ...picture }, gradient(pen, BANNER, picture.height, [PANEL_LIGHT, PANEL]));
  glow(pen, trophy, 150, GOLD, scene.champion === null ? 0.12 : 0.35);
  drawBanner(pen, scene);
  drawBranches(pen, scene, layout);
  const cup = iconSprite({ icon: 'trophy-cup', ...GILDED }, layout.hasWings ? 52 : 72, 3);
  stamp(pen, cup, trophy.x - cup.width / 2, trophy.y - cup.height / 2);
  drawJoints(pen, scene, layout);
  const seating = scene.tiers[0]?.flatMap(({ seeds }) => seeds) ?? [];
  for (const [seat, seed] of seating.entries()) drawPlate(pen, layout.plate(seat), scene, seed);
}

const canvases = new CanvasPool(1, 'jpeg');
/** Every move redraws a tournament's message, and few of them change its bracket. */
const painted = new LRUCache<string, Buffer>({ max: KEPT_PICTURES });

export async function bracketPicture(scene: BracketScene): Promise<Buffer> {
  const key = JSON.stringify(scene);
  const layout = layOutBracket(2 * (scene.tiers[0]?.length ?? 1));
  const picture = painted.get(key) ?? (await canvases.paint(layout.picture, (pen) => drawBracket(pen, scene, layout)));
  painted.set(key, picture);
  return picture;
}

