/** Storage, in terms of documents rather than game rules. Asynchronous, so that a database server can stand behind it. */
export interface Store {
  read(key: string): Promise<StoredDocument | undefined>;
  /** Whether any document carries the tag. */
  isTagged(tag: string): Promise<boolean>;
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
  /** Takes tasks that are due, and puts each off until `retryAt` in case it is never finished. */
  claim(queue: Queue, now: number, retryAt: number, limit: number): Promise<ClaimedTask[]>;
  /** Removes a task, unless it has since been set for a later revision. */
  finish(task: Pick<Task, 'queue' | 'key' | 'revision'>): Promise<void>;
  /** Forgets receipts older than `before`. */
  pruneReceipts(before: number): Promise<void>;
  /** How many tasks each queue holds, and how many of them are due. */
  queueLengths(now: number): Promise<Record<Queue, { all: number; due: number }>>;
  /** How many documents have a key that begins so. It walks an index, so do not ask on every press. */
  count(prefix: string): Promise<number>;
  close(): Promise<void>;
}

/** In place of a server's id, for what belongs to no server. */
export const NO_SERVER = '';

export interface StoredDocument {
  /** From 1, and higher after each write. A key never has the same one twice, even if it is deleted in between. */
  version: number;
  /** The save format that wrote it. */
  format: number;
  body: unknown;
}

export interface Commit {
  /** Whose each write, ranking and task is, unless it says otherwise. */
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
  receipt?: { id: string; outcome: unknown };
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

export interface Rank {
  memberId: string;
  score: number;
  /** From 1. Equal scores share a place. */
  place: number;
}

/** `deadlines` are time-outs to act on, and the `outbox` holds messages to bring up to date. */
export type Queue = 'deadlines' | 'outbox';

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
  /** Counting this one. */
  attempts: number;
}
