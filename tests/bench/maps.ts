import { reportChecks } from './map-checks.ts';
import { reportMoves } from './map-moves.ts';
import { reportRefusals } from './map-refusals.ts';

export async function report() {
  reportChecks();
  await reportMoves();
  await reportRefusals();
}
