import type { World } from '../../game/adventure/world.ts';
import { beginCareer } from '../../game/campaign/career.ts';
import { exportMap } from '../../maps/export.ts';
import { findMap, findOpenMap } from '../adventure/atlas.ts';
import { loadWorld } from '../adventure/worlds.ts';
import type { Session } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';
import { type Library, type MapEntry, readLibrary, withEntry, writeLibrary } from './library.ts';

export function loadLibrary(session: Session): Promise<Library> {
  return readLibrary(new Transaction(session));
}

/** A map's current version. A shipped map has no entry. */
export async function loadMap(session: Session, name: string): Promise<{ world: World; entry?: MapEntry } | undefined> {
  const tx = new Transaction(session);
  const map = await findMap(tx, name);
  const entry = (await readLibrary(tx)).maps.find((each) => each.name === name);
  return map && { world: await loadWorld(tx, map.hash), entry };
}

export async function exportedMap(session: Session, name: string): Promise<Buffer | undefined> {
  const map = await loadMap(session, name);
  return map && Buffer.from(exportMap(map.world.blueprint));
}

/** Makes another version the one that new runs get: the one asked for, or else the one before. */
export function rollBack(
  session: Session,
  name: string,
  version?: number,
): Promise<number | 'unknown-map' | 'no-version' | 'oldest-version'> {
  return transact(session, async (tx) => {
    const library = await readLibrary(tx);
    const entry = library.maps.find((map) => map.name === name);
    if (!entry) return 'unknown-map';
    const target = entry.versions.findLast(({ number }) => (version ? number === version : number < entry.current));
    if (!target) return version ? 'no-version' : 'oldest-version';
    writeLibrary(tx, withEntry(library, { ...entry, current: target.number }));
    return target.number;
  });
}

/** Removes a map unless it has been published again since `seenAt`. Runs on it go on, as each holds its own version. */
export function removeMap(
  session: Session,
  name: string,
  seenAt: number,
): Promise<'removed' | 'removed-default' | 'unknown-map' | 'changed'> {
  return transact(session, async (tx) => {
    const library = await readLibrary(tx);
    const entry = library.maps.find((map) => map.name === name);
    if (!entry) return 'unknown-map';
    if (entry.versions.some(({ publishedAt }) => publishedAt > seenAt)) return 'changed';
    const maps = library.maps.filter((map) => map !== entry);
    const wasDefault = library.default === name;
    writeLibrary(tx, { maps, default: wasDefault ? undefined : library.default });
    return wasDefault ? 'removed-default' : 'removed';
  });
}

/** Chooses the map that new heroes begin on. */
export function setDefaultMap(session: Session, name: string): Promise<'set' | 'unknown-map' | 'closed-map'> {
  return transact(session, async (tx) => {
    const map = await findOpenMap(tx, beginCareer(), name);
    if (typeof map === 'string') return map;
    writeLibrary(tx, { ...(await readLibrary(tx)), default: name });
    return 'set';
  });
}
