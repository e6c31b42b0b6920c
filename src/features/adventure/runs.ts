import { skipUnreadable } from '../../core/documents.ts';
import type { Transaction } from '../../core/transaction.ts';
import { modeOf, modesOf, type RunHome } from './mode.ts';
import { RUN, runId, type SavedRun, SPECIAL_SLOT } from './saved-run.ts';

export function homeOfSlot(tx: Transaction, slot: string): RunHome | undefined {
  if (!slot.startsWith(SPECIAL_SLOT)) return undefined;
  return modesOf(tx).find(({ home }) => home?.slot === slot)?.home;
}

export function readRun(tx: Transaction, memberId: string, slot: string): Promise<SavedRun | undefined> {
  return homeOfSlot(tx, slot)?.read(tx, memberId) ?? tx.read(RUN, runId(memberId, slot));
}

export function writeRun(tx: Transaction, saved: SavedRun): void {
  const mode = modeOf(tx, saved.map);
  if (mode.home) mode.home.write(tx, saved);
  else tx.write(RUN, runId(saved.memberId, mode.slotOf(saved.map.name)), saved);
}

/** For what need not play the run, and so must not be stopped by one that cannot be read. */
export function peekAtRun(tx: Transaction, memberId: string, slot: string): Promise<SavedRun | undefined> {
  return readRun(tx, memberId, slot).catch(skipUnreadable);
}
