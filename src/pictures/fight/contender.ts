import type { Position } from '../../engine/run/geometry.ts';
import { CREAM, faded, GREEN, INK, PANEL, SLATE } from '../drawing/palette.ts';
import { type Brush, fillRounded, inset, type Pen, turnAbout } from '../drawing/pen.ts';
import { mirrored, resized, type Sprite, stamp, svgSprite, tinted } from '../drawing/sprite.ts';
import { fitText, SMALLEST_TEXT, type TextStyle, write } from '../drawing/text.ts';
import type { Contender, Portrait } from '../scene.ts';
import { CELL_CENTRE, CELL_SIZE } from '../sprites/cell.ts';
import { monsterSprite } from '../sprites/figure.ts';
import { heroSprite } from '../sprites/hero.ts';
import { type Side, xOn } from './side.ts';

export const FEET: Position = { x: 84, y: 245 };

const DAMAGE = { sprite: svgSprite('marks/damage', CELL_SIZE), at: { x: 152, y: 120 }, sign: '−', colour: '#b3142b' };
const HEALING = { sprite: svgSprite('marks/healing', CELL_SIZE), at: { x: 34, y: 122 }, sign: '+', colour: INK };

export function drawContender(pen: Pen, { looks, state, last, badge }: Contender, side: Side): void {
  const x = xOn(side, FEET.x);
  if ('hero' in looks) {
    const hero = heroSprite(looks.hero, state);
    const portrait = resized(side === 'left' ? hero : mirrored(hero), 2);
    stamp(pen, portrait, x - portrait.width / 2, FEET.y - 143);
  } else {
    const portrait = resized(woundedMonster(looks.monster, state), 2.5);
    stamp(pen, portrait, x - portrait.width / 2, FEET.y - 156);
  }
  if (last?.lost) drawChange(pen, DAMAGE, last.lost, side);
  if (last?.healed) drawChange(pen, HEALING, last.healed, side);
  if (badge) drawBadge(pen, badge, x);
}

function woundedMonster(portrait: Portrait, state: Contender['state']): Sprite {
  const monster = monsterSprite(portrait);
  return {
    ...CELL_SIZE,
    key: `${monster.key} ${state}`,
    draw(pen: Brush): void {
      if (state === 'fallen') {
        pen.translate(4, 12);
        pen.scale(0.84, 0.84);
        turnAbout(pen, CELL_CENTRE, 24);
        pen.filter = 'grayscale(1)';
      }
      stamp(pen, state === 'fallen' ? tinted(monster, faded(INK, 0.2)) : monster);
      if (state === 'low') stamp(pen, svgSprite('marks/sweat', CELL_SIZE));
    },
  };
}

function drawChange(pen: Pen, { sprite, at, sign, colour }: typeof DAMAGE, amount: number, side: Side): void {
  const x = xOn(side, at.x);
  stamp(pen, sprite, x - sprite.width / 2, at.y - sprite.height / 2);
  const size = amount < 10 ? 28 : SMALLEST_TEXT;
  write(pen, `${sign}${amount}`, { x, y: at.y - 1 }, { size, maxWidth: sprite.width, colour, align: 'center' });
}

function drawBadge(pen: Pen, { text, ready }: NonNullable<Contender['badge']>, x: number): void {
  const style: TextStyle = { size: SMALLEST_TEXT, maxWidth: 132, colour: ready ? INK : CREAM, align: 'center' };
  const width = fitText(text, style).width + 24;
  const pill = { x: x - width / 2, y: FEET.y - 22, width, height: 32 };
  fillRounded(pen, pill, 16, ready ? INK : SLATE);
  fillRounded(pen, inset(pill, 2), 14, ready ? GREEN : PANEL);
  write(pen, text, { x, y: pill.y + 15 }, style);
}
