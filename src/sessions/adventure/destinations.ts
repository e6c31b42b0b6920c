import type { Destination } from '../../game/campaign/adventure.ts';
import { beginCareer, isOpen } from '../../game/campaign/career.ts';
import type { Player } from '../players.ts';
import type { Transaction } from '../transaction.ts';
import { readLibrary } from '../uploads/library.ts';
import { hasEnded, peekAtRun, SPECIAL_SLOT } from './runs.ts';

/** Every map that the player can begin or go back to. Unfinished runs come first, as a menu may not hold all. */
export async function destinationsOf(tx: Transaction, player: Player | undefined): Promise<Destination[]> {
  const { maps: shipped, rules } = tx.services.content;
  const uploaded = (await readLibrary(tx)).maps.map(({ name }) => name);
  const current = player && (await peekAtRun(tx, player.memberId, player.slot));
  const isKept = current && !hasEnded(current);
  const unfinished = (player?.slots ?? []).filter(
    (slot) => !slot.startsWith(SPECIAL_SLOT) && (slot !== player?.slot || isKept),
  );
  const career = player?.career ?? beginCareer();
  const open = [...shipped.keys()].filter((name) => isOpen(career, rules.campaign, name));
  return [...new Set([...unfinished, ...open, ...uploaded])].map((name) => ({
    name,
    origin: shipped.has(name) && !uploaded.includes(name) ? 'shipped' : 'server',
    state: unfinished.includes(name) ? 'unfinished' : career.won.includes(name) ? 'won' : 'new',
  }));
}
