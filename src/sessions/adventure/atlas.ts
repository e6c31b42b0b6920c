import type { MapRef } from '../../game/adventure/map-name.ts';
import { beginCareer, isOpen } from '../../game/campaign/career.ts';
import type { Player } from '../players.ts';
import type { Transaction } from '../transaction.ts';
import { currentVersion, readLibrary } from '../uploads/library.ts';

/** The version of a map that a new run begins on. A server's own map comes first, as a later release may ship its name. */
export async function findMap(tx: Transaction, name: string): Promise<MapRef | undefined> {
  const entry = (await readLibrary(tx)).maps.find((map) => map.name === name);
  if (entry) return { name, hash: currentVersion(entry).hash, origin: 'server' };
  const shipped = tx.services.content.maps.get(name);
  return shipped && { name, hash: shipped.hash, origin: 'shipped' };
}

export interface Destination {
  name: string;
  origin: 'shipped' | 'server';
  state: 'new' | 'parked' | 'won';
}

/** Every map that the player can begin or go back to. */
export async function destinationsOf(tx: Transaction, player: Player | undefined): Promise<Destination[]> {
  const shipped = tx.services.content.maps;
  const uploaded = (await readLibrary(tx)).maps.map(({ name }) => name);
  const parked = (player?.slots ?? []).filter((slot) => slot !== player?.slot);
  const career = player?.career ?? beginCareer();
  const open = [...shipped.keys()].filter((name) => isOpen(career, tx.services.content.rules.campaign, name));
  return [...new Set([...open, ...uploaded, ...parked])].map((name) => ({
    name,
    origin: shipped.has(name) && !uploaded.includes(name) ? 'shipped' : 'server',
    state: parked.includes(name) ? 'parked' : career.won.includes(name) ? 'won' : 'new',
  }));
}
