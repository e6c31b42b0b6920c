import { spawn } from '../../../src/engine/movers/mover.ts';

export const moversOf = (game, kind) => game.run.floor.movers.filter((mover) => mover.kind === kind);
export const cellsOf = (game, kind) => moversOf(game, kind).map(({ cell }) => cell);

/** Options for a game whose only mover is about to go a given way. */
export const headed = (kind, cell, heading) => ({ run: { movers: [{ ...spawn(kind, cell), heading }] } });
