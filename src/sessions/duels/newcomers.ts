import { enrol, type HeroOrder } from '../heroes.ts';
import { PLAYER } from '../players.ts';
import type { Transaction } from '../transaction.ts';

/** Whether the member has a hero, once `newHero` is made for one who had none. A press has one receipt, so one commit. */
export async function ensureHero(tx: Transaction, memberId: string, newHero?: HeroOrder): Promise<boolean> {
  if (await tx.read(PLAYER, memberId)) return true;
  if (newHero) await enrol(tx, memberId, newHero);
  return newHero !== undefined;
}
