import { createCanvas } from '@napi-rs/canvas';
import { MOVES } from '../engine/combat/move.ts';
import { HERO_CLASSES } from '../engine/entities/sheet.ts';
import { MOVER_WORDS } from '../engine/run/blueprint.ts';
import { DIRECTIONS, OFFSETS } from '../engine/run/geometry.ts';
import { drawBoard } from './board/board.ts';
import { BOARD_SIZE } from './board/stage.ts';
import { upTo } from './drawing/pacing.ts';
import type { Look } from './drawing/palette.ts';
import type { Pen } from './drawing/pen.ts';
import { bakeAhead, stamp } from './drawing/sprite.ts';
import { drawFight } from './fight/fight.ts';
import {
  BOARD_COLUMNS,
  BOARD_ROWS,
  type BoardCell,
  type BoardScene,
  type Caption,
  type Contender,
  type Departure,
  type FightScene,
} from './scene.ts';
import { figureSprite } from './sprites/figure.ts';
import { PLACES, type PlaceLooks } from './sprites/places.ts';
import { type Neighbours, terrainSprites } from './sprites/terrain.ts';

const CAPTION: Caption = { text: '0', fallback: '0' };
const METER = { value: 1, max: 2 };

/** Bakes what the first boards and fights will need, by rehearsing made-up ones. Yields after each small step. */
export function* warmUp(look: Look, creatures: Departure[]): Generator<void, void> {
  const canvas = createCanvas(BOARD_SIZE.width, BOARD_SIZE.height);
  const monsters = creatures.filter((who) => 'monster' in who);
  const places = (Object.keys(PLACES) as PlaceLooks[]).map((place) => ({ place }));
  for (const figure of [...places, ...monsters]) {
    yield* bakeAhead(canvas, (pen) => {
      for (const mark of [undefined, 'task', 'done'] as const) stamp(pen, figureSprite(figure, mark));
    });
  }
  for (const hero of HERO_CLASSES) yield* bakeAhead(canvas, (pen) => drawBoard(pen, madeUpBoard(look, hero), look));
  yield* bakeAhead(canvas, (pen) => stampEveryTerrain(pen, look));
  for (const fighter of [...HERO_CLASSES.map((hero) => ({ hero })), ...monsters]) {
    yield* bakeAhead(canvas, (pen) => drawFight(pen, madeUpFight(look, fighter), look));
  }
}

/** Walls and water, with every choice of which of their four sides go on. */
function stampEveryTerrain(pen: Pen, look: Look): void {
  for (const terrain of ['wall', 'water'] as const) {
    for (const sides of upTo(2 ** DIRECTIONS.length)) {
      const open = DIRECTIONS.filter((_, bit) => sides & (1 << bit)).map((side) => OFFSETS[side]);
      const around: Neighbours = (dx, dy) => (open.some(({ x, y }) => x === dx && y === dy) ? 'ground' : terrain);
      const sprites = upTo(3).flatMap((x) => terrainSprites(look, terrain, { x, y: 0 }, around));
      for (const sprite of sprites) stamp(pen, sprite);
    }
  }
}

function madeUpCell(x: number, y: number): BoardCell {
  if (x === 0) return 'outside';
  if (y === 0) return 'fog';
  const terrain = x === 2 ? 'wall' : x > 6 && y > 4 ? 'water' : 'ground';
  return { terrain, at: { x, y }, sight: x < 3 ? 'remembered' : 'visible' };
}

function madeUpBoard({ theme }: Look, hero: BoardScene['hero']['class']): BoardScene {
  return {
    theme,
    title: CAPTION,
    tasks: METER,
    cells: upTo(BOARD_ROWS).map((y) => upTo(BOARD_COLUMNS).map((x) => madeUpCell(x, y))),
    wraps: {},
    hero: { class: hero, at: { x: 4, y: 3 }, state: 'well' },
    health: METER,
    stamina: METER,
    score: 0,
    ammo: 0,
    keys: 0,
    pressure: METER,
    movers: MOVER_WORDS.map((kind, y) => ({ kind, at: { x: 5, y }, next: { at: { x: 6, y }, direction: 'east' } })),
    impacts: [],
    lowLabel: CAPTION.text,
  };
}

function madeUpFight({ theme }: Look, looks: Contender['looks']): FightScene {
  const contender: Contender = { name: CAPTION, looks, health: METER, state: 'well', charges: 1 };
  const likely = MOVES.map((move) => ({ move, label: CAPTION.text }));
  const bubble: FightScene['bubble'] = { kind: 'tell', text: CAPTION.text, likely };
  return { theme, left: contender, right: contender, heading: CAPTION.text, bubble };
}
