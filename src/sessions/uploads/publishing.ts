import { leavePlayTest } from '../adventure/play-tests.ts';
import { startRun } from '../adventure/slots.ts';
import { ensureHero, type HeroOrder } from '../heroes.ts';
import { PLAYER } from '../players.ts';
import type { Session } from '../services.ts';
import { type Transaction, transact } from '../transaction.ts';
import { closeDraft, type Draft, readDraft } from './drafts.ts';
import { MAX_MAPS, MAX_VERSIONS, readLibrary, withEntry, writeLibrary } from './library.ts';

/** A preview's buttons name the map that it showed, so they cannot act on another. */
export interface Previewed {
  draft: string;
  hash: string;
}

async function readReady(tx: Transaction, memberId: string, { draft, hash }: Previewed): Promise<Draft['ready']> {
  const ready = (await readDraft(tx, memberId, draft))?.ready;
  return ready?.hash === hash ? ready : undefined;
}

/** Puts the manager's hero on the draft. Their own run is parked meanwhile. One who has no hero gets `newHero`. */
export function playTest(session: Session, previewed: Previewed, newHero?: HeroOrder): Promise<'gone' | undefined> {
  return transact(session, async (tx) => {
    const ready = await readReady(tx, session.memberId, previewed);
    if (!ready) return 'gone';
    await ensureHero(tx, session.memberId, newHero);
    const player = await tx.read(PLAYER, session.memberId);
    if (player) await startRun(tx, player, { name: ready.name, hash: ready.hash, origin: 'draft' });
    return undefined;
  });
}

export function publish(
  session: Session,
  previewed: Previewed,
): Promise<{ name: string; version: number } | 'gone' | 'full'> {
  return transact(session, async (tx) => {
    const ready = await readReady(tx, session.memberId, previewed);
    if (!ready) return 'gone';
    const { name, ...grade } = ready;
    const library = await readLibrary(tx);
    const older = library.maps.find((map) => map.name === name)?.versions ?? [];
    if (older.length === 0 && library.maps.length >= MAX_MAPS) return 'full';
    const number = (older.at(-1)?.number ?? 0) + 1;
    const versions = [...older, { ...grade, number, publishedAt: tx.now }].slice(-MAX_VERSIONS);
    writeLibrary(tx, withEntry(library, { name, current: number, versions }));
    await leavePlayTest(tx, session.memberId);
    await closeDraft(tx, session.memberId);
    return { name, version: number };
  });
}
