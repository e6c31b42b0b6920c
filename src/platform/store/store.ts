/** Storage, in terms of documents rather than game rules. Any method may reject with `StoreUnavailable`. */
export interface Store {
  read(key: string): Promise<StoredDocument | undefined>;
  /** The document's version, or 0 if it is absent. */
  version(key: string): Promise<number>;
  /** Whether any document carries the tag. */
  isTagged(tag: string): Promise<boolean>;
  /** The document's tags, which outlast damage to its body. */
  tagsOf(key: string): Promise<string[]>;
  /** The documents that carry a tag which begins so, each once, in the order of their keys. */
  tagged(prefix: string): Promise<{ key: string; guildId: string }[]>;
  /** What came of an interaction, if it has been committed. */
  receipt(id: string): Promise<{ outcome: unknown } | undefined>;
  balance(account: string): Promise<number>;
  /** Highest score first. */
  ranking(board: string, offset: number, limit: number): Promise<Rank[]>;
  rankOf(board: string, memberId: string): Promise<Rank | undefined>;
  rankingSize(board: string): Promise<number>;
  /**
   * Applies all of it durably, or none of it. It is a conflict if a document is not at its expected version, an
   * account would be overdrawn, or the receipt exists.
   */
  commit(commit: Commit): Promise<'committed' | 'conflict'>;
  /**
   * Takes the due tasks of this process's shards, and puts each off until `retryAt` in case it is never finished.
   * With `kinds`, it takes only those whose key begins with one of them and a slash.
   */
  claim(queue: Queue, now: number, retryAt: number, limit: number, kinds?: string[]): Promise<ClaimedTask[]>;
  /** Makes the tasks that `claim` would take due earlier, for when the clock has been put back. */
  hasten(queue: Queue, shift: { byMs: number; notBefore: number }, kinds?: string[]): Promise<void>;
  /** From now on, `claim` leaves a server's tasks alone unless some document is tagged with this and the server's id. */
  claimOnly(tagPrefix: string): void;
  /** Whether a task is neither finished nor set for a later revision. */
  isQueued(task: Pick<Task, 'queue' | 'key' | 'revision'>): Promise<boolean>;
  /** Removes a task, unless it has since been set for a later revision. */
  finish(task: Pick<Task, 'queue' | 'key' | 'revision'>): Promise<void>;
  /** Forgets receipts older than `before`. */
  pruneReceipts(before: number, stopping?: AbortSignal): Promise<void>;
  /** How many tasks each queue holds, and how many of them are due. */
  queueLengths(now: number): Promise<Record<Queue, { all: number; due: number }>>;
  /** How many documents have a key that begins so. It walks an index, so do not ask on every press. */
  count(prefix: string): Promise<number>;
  /** The keys that begin so, in order. */
  keys(prefix: string): Promise<string[]>;
  /** What is kept of a person outside documents: the accounts whose names begin so, their ranks and their receipts. */
  holdings(accountPrefix: string, memberId: string): Promise<Holdings>;
  /**
   * Removes those holdings at once, with the tasks of their deleted documents.
   * Their gold goes to the mint, which takes their place in others' entries. Delete their documents first.
   */
  forget(accountPrefix: string, memberId: string): Promise<void>;
  /** Every server that has anything stored, in order, without `NO_SERVER`. */
  servers(): Promise<string[]>;
  /** Removes all that is a server's, a batch at a time. If it is cut short, call it again. */
  eraseServer(guildId: string): Promise<void>;
  /** Folds the ledger's entries older than `before` into one for each account. */
  pruneLedger(before: number, stopping?: AbortSignal): Promise<void>;
  /** Deletes the copies that upgrades made before then, as members who have since been erased are in them. */
  pruneUpgradeCopies(before: number): Promise<void>;
  /** After `forget` or `eraseServer`, SQLite first rewrites its file, so that no trace of deleted data is left. */
  close(): Promise<void>;
}

const TROUBLES = {
  full: 'The disk that holds the database is full',
  busy: 'The database is locked or overloaded',
  unreachable: 'The database cannot be reached',
};

/**
 * Nothing is damaged, and the same store works again once the cause is gone. A commit that was `unreachable` may have
 * been applied, whole and once; any other was not.
 */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
  readonly reason: 'full' | 'busy' | 'unreachable';

  constructor(reason: StoreUnavailable['reason'], detail?: string) {
    super(detail ? `${TROUBLES[reason]} (${detail})` : TROUBLES[reason]);
    this.reason = reason;
  }
}

/** In place of a server's id, for what belongs to no server. */
export const NO_SERVER = '';

export interface StoredDocument {
  /** From 1, and higher after each write. A key never has the same one twice, even if it is deleted in between. */
  version: number;
  /** The save format that wrote it. */
  format: number;
  /** If it is damaged and no longer JSON, its text. */
  body: unknown;
}

export interface Commit {
  /** The server that each write, ranking and task belongs to, unless it names another. */
  guildId: string;
  at: number;
  /** Each document that the decision read, with its version then, or 0 if it was absent. */
  expected: ReadonlyMap<string, number>;
  writes: Write[];
  deletes: string[];
  transfers: Transfer[];
  rankings: { board: string; memberId: string; score: number; guildId?: string }[];
  /** Rows to take off a board, before the new ones go on. With no member, the whole board. */
  unranked: { board: string; memberId?: string }[];
  /** Each replaces the task with its queue and key. */
  tasks: Task[];
  cancelled: Pick<Task, 'queue' | 'key'>[];
  /** `memberId` is whose press it was, so that it is forgotten with them. */
  receipt?: { id: string; outcome: unknown; memberId?: string };
}

export interface Write {
  key: string;
  guildId?: string;
  format: number;
  body: unknown;
  /** What the document can be found by: the members in it, and the documents that it needs. */
  tags: string[];
}

/** The one account that may go below zero. All gold comes from it, so all balances sum to zero. */
export const MINT = 'mint';

export interface Transfer {
  from: string;
  to: string;
  amount: number;
  reason: string;
}

export interface Holdings {
  balances: { account: string; guildId: string; balance: number }[];
  /** Oldest first. */
  entries: (Transfer & { guildId: string; at: number })[];
  rankings: { board: string; guildId: string; score: number }[];
  receipts: { id: string; at: number; outcome: unknown }[];
}

export interface Rank {
  memberId: string;
  score: number;
  /** From 1. Equal scores share a place. */
  place: number;
}

/** `deadlines` are time-outs to act on, the `outbox` holds messages to bring up to date, and `announcements` can wait. */
export type Queue = 'deadlines' | 'outbox' | 'announcements';

export interface Task {
  queue: Queue;
  /** The document that it is about. */
  key: string;
  guildId?: string;
  revision: number;
  due: number;
}

export interface ClaimedTask extends Task {
  guildId: string;
  /** How often it has been claimed, this time included. */
  attempts: number;
}

/** The shards that a process serves; with either left out, all. What belongs to no server is shard 0's. */
export interface Sharding {
  SHARDS?: number[];
  SHARD_COUNT?: number;
}
