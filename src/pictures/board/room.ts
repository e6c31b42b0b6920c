import type { Position } from '../../engine/run/geometry.ts';
import { type Box, inset, type Size } from '../drawing/pen.ts';
import { CELL } from '../sprites/cell.ts';
import { cellBox, type Stage, VIEW } from './stage.ts';

/** What covering one pixel costs. */
const COST = { taken: 1000, mover: 2, detail: 0.5 };
/** What each step down a list of wishes costs. */
const RELUCTANCE = 150;
const HERO_RISE = 14;

/** Shares out the view among the notices: never over the hero or one another, and seldom over anything else. */
export class Room {
  readonly #claims: { box: Box; cost: number }[];

  constructor(stage: Stage) {
    const { hero, movers, impacts } = stage.scene;
    const claim = (at: Position, cost: number): { box: Box; cost: number } => ({ box: cellBox(stage, at), cost });
    const heroBox = cellBox(stage, { x: hero.at.x, y: hero.at.y - HERO_RISE / CELL });
    this.#claims = [
      { box: inset({ ...heroBox, height: heroBox.height + HERO_RISE * stage.camera.zoom }, -2), cost: COST.taken },
      ...[...movers, ...impacts].map(({ at }) => claim(at, COST.mover)),
      ...movers.flatMap(({ next }) => (next ? [claim(next.at, COST.detail)] : [])),
      ...stage.known.filter(({ cell }) => cell.figure && cell.mark !== 'done').map((at) => claim(at, COST.detail)),
    ];
  }

  /** The best box of this size around one of the wished-for centres, moved into view. Earlier wishes are preferred. */
  take(size: Size, wishes: Position[]): Box {
    const offers = wishes.map((centre, rank) => {
      const box = withinView(size, centre);
      const covering = this.#claims.reduce((sum, claim) => sum + claim.cost * overlap(box, claim.box), 0);
      return { box, cost: covering + rank * RELUCTANCE };
    });
    const { box } = offers.reduce((best, offer) => (offer.cost < best.cost ? offer : best));
    this.#claims.push({ box, cost: COST.taken });
    return box;
  }
}

function withinView({ width, height }: Size, centre: Position): Box {
  const x = Math.min(Math.max(centre.x - width / 2, VIEW.x), VIEW.x + VIEW.width - width);
  const y = Math.min(Math.max(centre.y - height / 2, VIEW.y), VIEW.y + VIEW.height - height);
  return { x: Math.round(x), y: Math.round(y), width, height };
}

function overlap(first: Box, second: Box): number {
  const across = Math.min(first.x + first.width, second.x + second.width) - Math.max(first.x, second.x);
  const down = Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y);
  return Math.max(0, across) * Math.max(0, down);
}
