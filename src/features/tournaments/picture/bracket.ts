import { LRUCache } from 'lru-cache';
import type { Position } from '../../../engine/run/geometry.ts';
import { CanvasPool } from '../../../pictures/drawing/canvas-pool.ts';
import { STATELY } from '../../../pictures/drawing/fonts.ts';
import { iconSprite } from '../../../pictures/drawing/icons.ts';
import {
  CREAM,
  DEEP_RED,
  faded,
  GOLD,
  INK,
  MUTED,
  PANEL,
  PANEL_LIGHT,
  SLATE,
  WHITE,
} from '../../../pictures/drawing/palette.ts';
import {
  type Box,
  type Brush,
  fillBox,
  fillEllipse,
  fillRounded,
  glow,
  gradient,
  inset,
  type Size,
} from '../../../pictures/drawing/pen.ts';
import { mirrored, resized, stamp, tinted } from '../../../pictures/drawing/sprite.ts';
import { SMALLEST_TEXT, write } from '../../../pictures/drawing/text.ts';
import { HERO_SIZE, heroSprite } from '../../../pictures/sprites/hero.ts';
import type { BracketScene } from './scene.ts';

export const WIDTH = 576;
export const BANNER = 84;
const MARGIN = 10;
const PADDING = 12;

/** By the number of tiers: the height of a row, the width of a name's plate, and the gap between bouts. */
const MEASURES = [
  { row: 76, plate: 330, gap: 0 },
  { row: 60, plate: 310, gap: 14 },
  { row: 46, plate: 290, gap: 12 },
  { row: 32, plate: 280, gap: 5 },
  { row: 32, plate: 198, gap: 5 },
] as const;
/** Room for the trophy at the right of a bracket that has one wing. */
const PODIUM = 84;

export interface BracketLayout {
  picture: Size;
  tiers: number;
  /** Thirty-two rows would shrink past reading on a phone, so they face each other in two wings. */
  hasWings: boolean;
  row: number;
  trophy: Position;
  plate(seat: number): Box;
  /** Where the seat's line begins at level 0, and above that where a bout's two lines join. */
  node(level: number, index: number): Position;
}

export function layOutBracket(seats: number): BracketLayout {
  const tiers = Math.log2(seats);
  const { row, plate, gap } = MEASURES[tiers - 1] ?? MEASURES[4];
  const hasWings = seats > 16;
  const rows = hasWings ? seats / 2 : seats;
  const edge = MARGIN + plate;
  const step = hasWings ? (WIDTH / 2 - 18 - edge) / (tiers - 1) : (WIDTH - PODIUM - edge) / (tiers + 0.4);
  const yOf = (seat: number): number => BANNER + PADDING + ((seat % rows) + 0.5) * row + ((seat % rows) >> 1) * gap;

  function node(level: number, index: number): Position {
    const [first, last] = [index * 2 ** level, (index + 1) * 2 ** level - 1];
    const x = hasWings && level === tiers ? WIDTH / 2 : edge + level * step;
    return { x: first >= rows ? WIDTH - x : x, y: (yOf(first) + yOf(last)) / 2 };
  }

  const { y } = node(tiers, 0);
  const height = row - (row > 40 ? 6 : 2);
  return {
    picture: { width: WIDTH, height: yOf(rows - 1) + row / 2 + PADDING },
    tiers,
    hasWings,
    row,
    trophy: hasWings ? { x: WIDTH / 2, y } : { x: WIDTH - PODIUM / 2 - 4, y },
    plate: (seat) => ({ x: seat >= rows ? WIDTH - edge : MARGIN, y: yOf(seat) - height / 2, width: plate, height }),
    node,
  };
}

/** In the order of drawing: a way that nobody took, the way of someone who is out, and of someone still in. */
const TRAILS = [
  { colour: '#3d3559', width: 3 },
  { colour: SLATE, width: 3 },
  { colour: GOLD, width: 5 },
];

interface Branch {
  from: Position;
  to: Position;
  seed: number | null;
}

function branchesOf({ tiers, champion }: BracketScene, layout: BracketLayout): Branch[] {
  const branches: Branch[] = [{ from: layout.node(layout.tiers, 0), to: layout.trophy, seed: champion }];
  for (let level = 0; level < layout.tiers; level++) {
    for (let index = 0; index < 2 ** (layout.tiers - level); index++) {
      // Until a tier begins, its seats are known only from the victors below.
      const bout = tiers[level]?.[index >> 1];
      const seed = (bout ? bout.seeds[index % 2] : tiers[level - 1]?.[index]?.victor) ?? null;
      branches.push({ from: layout.node(level, index), to: layout.node(level + 1, index >> 1), seed });
    }
  }
  return branches;
}

export function drawBranches(pen: Brush, scene: BracketScene, layout: BracketLayout): void {
  const branches = branchesOf(scene, layout);
  const trailOf = ({ seed }: Branch): number => (seed === null ? 0 : scene.entrants[seed]?.isOut ? 1 : 2);
  for (const [trail, { colour, width }] of TRAILS.entries()) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.beginPath();
    for (const { from, to } of branches.filter((branch) => trailOf(branch) === trail)) {
      pen.moveTo(from.x, from.y);
      pen.arcTo(to.x, from.y, to.x, to.y, 8);
      pen.lineTo(to.x, to.y);
    }
    pen.stroke();
  }
}

/** Crossed swords where a bout is being fought and, if there is room, the victor's seed where one was. */
export function drawJoints(pen: Brush, scene: BracketScene, layout: BracketLayout): void {
  const radius = layout.hasWings ? 12 : 19;
  const swords = iconSprite({ icon: 'crossed-swords', light: WHITE, dark: CREAM }, Math.round(1.35 * radius));
  const disc = (at: Position, edge: string, face: string): void => {
    fillEllipse(pen, at, radius, radius, edge);
    fillEllipse(pen, at, radius - 2, radius - 2, face);
  };
  for (const [tier, bouts] of scene.tiers.entries()) {
    for (const [index, { isLive, victor }] of bouts.entries()) {
      const at = layout.node(tier + 1, index);
      if (isLive) {
        disc(at, CREAM, DEEP_RED);
        stamp(pen, swords, at.x - swords.width / 2, at.y - swords.height / 2);
      } else if (victor !== null && !layout.hasWings) {
        const isOut = scene.entrants[victor]?.isOut;
        disc(at, isOut ? SLATE : CREAM, isOut ? PANEL : GOLD);
        const colour = isOut ? SLATE : INK;
        write(pen, `${victor + 1}`, at, { size: SMALLEST_TEXT, maxWidth: 2 * radius, colour, align: 'center' });
      }
    }
  }
}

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

function drawBracket(pen: Brush, scene: BracketScene, layout: BracketLayout): void {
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
