import type { Store } from '../store.ts';

type Value = string | number;

/** SQL that both databases understand, with `$1`, `$2`… for its values. */
export type Statement = [sql: string, ...values: Value[]];

/**
 * A transaction: it yields statements, and is sent the rows of each. SQLite runs it with no pause in which a read
 * could see half of it, and PostgreSQL awaits each statement.
 */
export type Script<Result = void> = Generator<Statement, Result, unknown[]>;

/** What differs between the databases. */
export interface Driver extends Pick<Store, 'commit' | 'pruneUpgradeCopies' | 'close'> {
  read<Row>(...statement: Statement): Promise<Row[]>;
  write<Row>(...statement: Statement): Promise<Row[]>;
  /** Scripts run one at a time, whichever process starts them. */
  run<Result>(script: () => Script<Result>): Promise<Result>;
  dialect: SqlDialect;
}

export interface SqlDialect {
  /** The column `guild` as a number, or 0 if it is none. */
  guildNumber: string;
  /** Ends a `SELECT` whose rows no other process may take. */
  skipLocked: string;
  /** Adds `$1` to the mint's balance. */
  creditMint: string;
  /** Begins a script that erases. SQLite notes that its files need cleansing, and PostgreSQL holds commits back. */
  beginErasure: string;
}

/** How long a press waits for another process's lock. */
export const LOCK_WAIT_MS = 1500;

export function* rowsOf<Row>(...statement: Statement): Script<Row[]> {
  return (yield statement) as Row[];
}

/** Runs a script again and again while it says that more is left. Presses go on in between. */
export async function inBatches(driver: Driver, batch: () => Script<boolean>, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted && (await driver.run(batch)));
}

/** The bounds of all the text that begins with a prefix. */
export function rangeOf(prefix: string): [from: string, below: string] {
  return [prefix, `${prefix}\u{10ffff}`];
}

export interface Shard {
  id: number;
  count: number;
}

/** One bot's locks in one database. Closing gives them all up. */
export interface ShardLocks {
  /** False if another process has one of them. It waits a moment, in case that process has just been killed. */
  take(shards: Shard[]): Promise<boolean>;
  /** The shards that are locked under any other count. */
  takenUnderOtherCounts(count: number): Promise<Shard[]>;
  close(): Promise<void>;
}
