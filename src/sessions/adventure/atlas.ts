import type { MapRef } from '../../game/adventure/map-name.ts';
import { type Career, isOpen } from '../../game/campaign/career.ts';
import type { Transaction } from '../transaction.ts';
import { currentVersion, readLibrary } from '../uploads/library.ts';

<<<<<<< HEAD
=======

import { hasEnded, peekAtRun } from './runs.ts';

>>>>>>> 8797cde (Back up, restore and migrate, and say why a press was not saved)

/** The version of a map that a new run begins on. A server's own map comes first, as a later release may ship its name. */
export async function findMap(tx: Transaction, name: string): Promise<MapRef | undefined> {
  const entry = (await readLibrary(tx)).maps.find((map) => map.name === name);
  if (entry) return { name, hash: currentVersion(entry).hash, origin: 'server' };
  const shipped = tx.services.content.maps.get(name);
  return shipped && { name, hash: shipped.hash, origin: 'shipped' };
}

/** The same, for a hero with this career, to whom some levels of the campaign may not be open yet. */
export async function findOpenMap(
  tx: Transaction,
  career: Career,
  name: string,
): Promise<MapRef | 'unknown-map' | 'closed-map'> {
  const map = await findMap(tx, name);
  if (!map) return 'unknown-map';
  return map.origin === 'server' || isOpen(career, tx.services.content.rules.campaign, name) ? map : 'closed-map';
}
<<<<<<< HEAD
=======

/** Every map that the player can begin or go back to. Unfinished runs come first, as a menu may not hold all. */
export async function destinationsOf(tx: Transaction, player: Player | undefined): Promise<Destination[]> {
  const { maps: shipped, rules } = tx.services.content;
  const uploaded = (await readLibrary(tx)).maps.map(({ name }) => name);
  const current = player && (await peekAtRun(tx, player.memberId, player.slot));
  const isKept = current && !hasEnded(current) && current.map.origin !== 'draft';
  const unfinished = (player?.slots ?? []).filter((slot) => slot !== player?.slot || isKept);
  const career = player?.career ?? beginCareer();
  const open = [...shipped.keys()].filter((name) => isOpen(career, rules.campaign, name));
  return [...new Set([...unfinished, ...open, ...uploaded])].map((name) => ({
    name,
    origin: shipped.has(name) && !uploaded.includes(name) ? 'shipped' : 'server',
    state: unfinished.includes(name) ? 'unfinished' : career.won.includes(name) ? 'won' : 'new',
  }));
}
>>>>>>> 8797cde (Back up, restore and migrate, and say why a press was not saved)
