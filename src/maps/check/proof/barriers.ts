import type { Problem } from '../../read/reading.ts';
import { finding, findingsAt } from './findings.ts';
import { reaches, type Terrain } from './terrain.ts';

/** The goals that no way leads to, even with every door open. The reason is the rule that would have to bend. */
export function findBarriers(terrain: Terrain): Problem[] {
  const { world } = terrain;
  const cutOff = terrain.goalsBeyond((cell) => reaches(terrain.reach, cell));
  if (cutOff.length === 0) return [];

  const overPortals = terrain.flood({ crossesPortals: true });
  const overWater = terrain.flood({ canEnter: (cell) => !terrain.isBlocked(cell) || world.wordAt(cell) === 'water' });
  return findingsAt(world, cutOff, (cell) => {
    if (reaches(overPortals, cell)) return finding(world, 'proof-past-portal', cell);
    return finding(world, reaches(overWater, cell) ? 'proof-across-water' : 'proof-walled-off', cell);
  });
}
