import type { MapRef } from '../../game/adventure/map-name.ts';
import { type Career, isOpen } from '../../game/campaign/career.ts';
import type { Transaction } from '../transaction.ts';
import { currentVersion, readLibrary } from '../uploads/library.ts';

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
