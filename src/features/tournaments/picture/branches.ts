import type { Position } from '../../../engine/run/geometry.ts';
import { iconSprite } from '../../../pictures/drawing/icons.ts';
import { CREAM, DEEP_RED, GOLD, INK, PANEL, SLATE, WHITE } from '../../../pictures/drawing/palette.ts';
import { type Brush, fillEllipse } from '../../../pictures/drawing/pen.ts';
import { stamp } from '../../../pictures/drawing/sprite.ts';
import { SMALLEST_TEXT, write } from '../../../pictures/drawing/text.ts';
import type { Layout } from './layout.ts';
import type { BracketScene } from './scene.ts';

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

function branchesOf({ tiers, champion }: BracketScene, layout: Layout): Branch[] {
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

export function drawBranches(pen: Brush, scene: BracketScene, layout: Layout): void {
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
export function drawJoints(pen: Brush, scene: BracketScene, layout: Layout): void {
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
