import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';
import {
  type Commit,
  type Queue,
  type StoredDocument,
  StoreUnavailable,
  type Transfer,
  type Write,
} from '../platform/store/store.ts';
import {
  type DocumentKind,
  decode,
  homeOf,
  isMemberKey,
  type KindName,
  keyOf,
  SAVE_FORMAT,
  SET_ASIDE,
  skipUnreadable,
  UnreadableSave,
} from './documents.ts';
import { declarationOf } from './feature.ts';
import { RightOfWay } from './right-of-way.ts';
import type { Scope, Services } from './services.ts';

const MAX_ATTEMPTS = 50;
const ATTEMPTS_BEFORE_QUEUEING = 3;

/** What one decision read and what it wants changed. Nothing reaches the store until it is committed. */
export class Transaction {
  readonly services: Services;
  readonly guildId: string;
  readonly now: number;
  /** Called only if this attempt is the one that is committed. */
  readonly afterCommit: (() => void)[] = [];
  readonly #expected = new Map<string, number>();
  readonly #bodies = new Map<string, unknown>();
  /** The copy to keep of each damaged document that was read, should it be replaced or deleted. */
  readonly #copies = new Map<string, Write>();
  readonly #balances = new Map<string, number>();
  readonly #writes = new Map<string, Write | 'delete'>();
  readonly #rest: Pick<Commit, 'transfers' | 'rankings' | 'unranked' | 'tasks' | 'cancelled'> = {
    transfers: [],
    rankings: [],
    unranked: [],
    tasks: [],
    cancelled: [],
  };

  constructor({ services, guildId }: Scope) {
    this.services = services;
    this.guildId = guildId;
    this.now = services.now();
  }

  /** Sees this transaction's own writes. */
  async read<T>(kind: DocumentKind<T>, id: string): Promise<T | undefined> {
    const key = keyOf(kind, this.guildId, id);
    if (!this.#bodies.has(key)) {
      const stored = await this.services.store.read(key);
      this.#expected.set(key, stored?.version ?? 0);
      this.#bodies.set(key, stored && (await this.#decode(kind, id, stored)));
    }
    return this.#bodies.get(key) as T | undefined;
  }

  /** A document as it is stored, for the upgrade, which reads formats that no kind's schema fits. */
  async readStored(kind: KindName, id: string): Promise<StoredDocument | undefined> {
    const key = keyOf(kind, this.guildId, id);
    const stored = await this.services.store.read(key);
    this.#expected.set(key, stored?.version ?? 0);
    return stored;
  }

  /** A process of the earlier release that is still running can save a run after the upgrade has passed it. */
  async #upgraded(kind: KindName, id: string, stored: StoredDocument): Promise<StoredDocument> {
    const upgrade = stored.format < SAVE_FORMAT && declarationOf(this.services, kind.name)?.upgrade;
    if (!upgrade) return stored;
    try {
      return { ...stored, body: await upgrade(stored.body, this, id) };
    } catch (error) {
      if (error instanceof z.ZodError) return stored;
      throw error;
    }
  }

  async #decode<T>(kind: DocumentKind<T>, id: string, stored: StoredDocument): Promise<T> {
    const key = keyOf(kind, this.guildId, id);
    try {
      return decode(kind, key, await this.#upgraded(kind, id, stored));
    } catch (error) {
      if (!(error instanceof UnreadableSave)) throw error;
      const guildId = homeOf(kind, this.guildId);
      const tags = await this.services.store.tagsOf(key);
      const [members, needs] = [tags.filter(isMemberKey), tags.filter((tag) => !isMemberKey(tag))];
      this.#copies.set(key, {
        key: keyOf(SET_ASIDE, guildId, `${kind.name}/${id}/${stored.version}`),
        guildId,
        format: SAVE_FORMAT,
        body: { key, format: stored.format, body: stored.body, members, needs, at: this.now },
        tags,
      });
      if (kind.salvage) return kind.salvage(stored.body);
      throw error;
    }
  }

  /** Whether something that is kept until then may be left out, and so lost. Not while the clock is in doubt. */
  hasExpired(at: number): boolean {
    return at <= this.now && !this.services.clock?.doubtMs;
  }

  /** Takes a damaged document for an absent one. Writing over it or deleting it then sets it aside. */
  peek<T>(kind: DocumentKind<T>, id: string): Promise<T | undefined> {
    return this.read(kind, id).catch(skipUnreadable);
  }

  /** Whether the document is damaged now, or ever was and has been set aside. */
  async hasBeenDamaged<T>(kind: DocumentKind<T>, id: string): Promise<boolean> {
    await this.peek(kind, id);
    const copies = keyOf(SET_ASIDE, homeOf(kind, this.guildId), `${kind.name}/${id}/`);
    return this.#copies.has(keyOf(kind, this.guildId, id)) || (await this.services.store.count(copies)) > 0;
  }

  /** If the document is damaged, moves it to a `SET_ASIDE`, which frees its key. Says whether it was. */
  async setAside<T>(kind: DocumentKind<T>, id: string): Promise<boolean> {
    const key = keyOf(kind, this.guildId, id);
    await this.peek(kind, id);
    const isDamaged = !this.#bodies.has(key);
    if (isDamaged) this.delete(kind, id);
    return isDamaged;
  }

  write<T>(kind: DocumentKind<T>, id: string, body: T): void {
    const key = keyOf(kind, this.guildId, id);
    this.#bodies.set(key, body);
    const guildId = homeOf(kind, this.guildId);
    this.#writes.set(key, { key, guildId, format: SAVE_FORMAT, body, tags: kind.tags(body, guildId) });
  }

  delete(kind: KindName, id: string): void {
    const key = keyOf(kind, this.guildId, id);
    this.#bodies.set(key, undefined);
    this.#writes.set(key, 'delete');
  }

  /** Counts this transaction's own transfers. The commit fails rather than overdraw an account. */
  async balance(account: string): Promise<number> {
    const stored = this.#balances.get(account) ?? (await this.services.store.balance(account));
    this.#balances.set(account, stored);
    return this.#rest.transfers.reduce(
      (sum, { from, to, amount }) => sum + (to === account ? amount : 0) - (from === account ? amount : 0),
      stored,
    );
  }

  transfer(transfer: Transfer): void {
    if (transfer.amount > 0) this.#rest.transfers.push(transfer);
  }

  rank(board: string, memberId: string, score: number): void {
    this.#rest.rankings.push({ board, memberId, score });
  }

  /** With no member, clears the board. */
  unrank(board: string, memberId?: string): void {
    this.#rest.unranked.push({ board, memberId });
  }

  schedule(queue: Queue, kind: KindName, id: string, due: number, revision = 0): void {
    const guildId = homeOf(kind, this.guildId);
    this.#rest.tasks.push({ queue, key: keyOf(kind, guildId, id), guildId, due, revision });
  }

  cancel(queue: Queue, kind: KindName, id: string): void {
    const key = keyOf(kind, this.guildId, id);
    this.#rest.tasks = this.#rest.tasks.filter((task) => task.queue !== queue || task.key !== key);
    this.#rest.cancelled.push({ queue, key });
  }

  /** Undefined if nothing is to change. */
  toCommit(): Commit | undefined {
    if (this.#writes.size === 0 && Object.values(this.#rest).every((list) => list.length === 0)) return undefined;
    const copies = [...this.#copies].filter(([key]) => this.#writes.has(key)).map(([, copy]) => copy);
    return {
      guildId: this.guildId,
      at: this.now,
      expected: this.#expected,
      writes: [...this.#writes.values(), ...copies].filter((write) => write !== 'delete'),
      deletes: [...this.#writes].filter(([, write]) => write === 'delete').map(([key]) => key),
      ...this.#rest,
    };
  }

  get keysRead(): string[] {
    return [...this.#expected.keys()];
  }

  /** Whether every document that was read is still as it was. */
  async isCurrent(): Promise<boolean> {
    for (const [key, version] of this.#expected) {
      if ((await this.services.store.version(key)) !== version) return false;
    }
    return true;
  }
}

/** Notes when the store fails and when it is back, as no member can move in between. */
async function commitTo(services: Services, commit: Commit): Promise<'committed' | 'conflict'> {
  const result = await services.store.commit(commit).catch((error: unknown) => {
    if (error instanceof StoreUnavailable) services.storeBackAt = Infinity;
    throw error;
  });
  if (result === 'committed' && services.storeBackAt === Infinity) services.storeBackAt = services.now();
  return result;
}

type Actor = Scope & { memberId?: string };
type Decide<Outcome> = (tx: Transaction) => Promise<Outcome>;

const rightOfWay = new RightOfWay();

/** One try, which gives the outcome or says why there is none. */
async function attempt<Outcome>(
  scope: Actor,
  tx: Transaction,
  decide: Decide<Outcome>,
  hasRightOfWay: boolean,
): Promise<{ outcome: Outcome } | 'conflict' | 'give-way'> {
  const { services, receipt: id, memberId } = scope;
  const receipted = async (): Promise<{ outcome: unknown } | undefined> =>
    id ? services.store.receipt(id) : undefined;
  const earlier = await receipted();
  if (earlier) return { outcome: earlier.outcome as Outcome };
  let outcome: Outcome;
  try {
    outcome = await decide(tx);
  } catch (error) {
    // Reads on both sides of another commit can show a state that never was.
    if (await tx.isCurrent()) throw error;
    return 'conflict';
  }
  const commit = tx.toCommit();
  // A refusal holds only if it was decided on one consistent state, and not against its own twin.
  if (!commit) return (await tx.isCurrent()) && !(await receipted()) ? { outcome } : 'conflict';
  const changed = [...commit.writes.map(({ key }) => key), ...commit.deletes];
  if (!hasRightOfWay && changed.some((key) => rightOfWay.isTaken(key))) return 'give-way';
  const receipt = id ? { id, outcome, memberId } : undefined;
  if ((await commitTo(services, { ...commit, receipt })) === 'conflict') return 'conflict';
  for (const notify of tx.afterCommit) notify();
  return { outcome };
}

/**
 * Loads, decides and commits once; after a conflict, all three again. The outcome is kept with the receipt and
 * given back to a repeated delivery, so it has to be small plain data, and name no other member.
 */
export async function transact<Outcome>(scope: Actor, decide: Decide<Outcome>): Promise<Outcome> {
  let leaveQueue: (() => void) | undefined;
  try {
    for (let attempts = 1; attempts <= MAX_ATTEMPTS; attempts++) {
      const tx = new Transaction(scope);
      const result = await attempt(scope, tx, decide, leaveQueue !== undefined);
      if (typeof result === 'object') return result.outcome;
      // Rivals in other processes that all try again at once stay in step, and only one gets through each time.
      if (leaveQueue) await pause(Math.random() * attempts);
      else if (result === 'give-way' || attempts >= ATTEMPTS_BEFORE_QUEUEING)
        leaveQueue = await rightOfWay.take(tx.keysRead);
    }
  } finally {
    leaveQueue?.();
  }
  throw new Error(`A change met ${MAX_ATTEMPTS} conflicts in a row`);
}
