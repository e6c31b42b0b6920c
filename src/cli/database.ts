import { loadSettings } from '../platform/runtime/settings.ts';
import { backUp, restoreFrom } from '../platform/store/backup.ts';
import { messageOf } from '../platform/store/files.ts';
import { moveToPostgres } from '../platform/store/move.ts';
import { openStore } from '../platform/store/open.ts';

const TOOLS = {
  backup: '(umask 077; pg_dump --format=custom --file=FILE "$DATABASE_URL")',
  restore: 'pg_restore --clean --if-exists --single-transaction --no-owner --dbname="$DATABASE_URL" FILE',
};

function sqlitePath(command: keyof typeof TOOLS): string {
  const { DATABASE_PATH, DATABASE_URL } = loadSettings(process.env, process.cwd());
  if (!DATABASE_URL) return DATABASE_PATH;
  const when = command === 'restore' ? 'stop the bot and ' : '';
  throw new Error(`This is for SQLite, and DATABASE_URL is set. For PostgreSQL, ${when}run:\n${TOOLS[command]}`);
}

async function orElse<Result>(outcome: string, work: () => Result): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Error(`${outcome}: ${messageOf(error).replace(/\.$/, '')}.`);
  }
}

export async function backup(file: string): Promise<void> {
  const path = sqlitePath('backup');
  await orElse('No backup was made', () => backUp(path, file));
  console.log(`Backed up ${path} to ${file}, and checked the copy.`);
}

/** Opens the backup's copy as the bot does, which brings its saves up to date, and keeps erased members erased. */
async function prepareSaves(copy: string, live?: string): Promise<void> {
  const { createServices } = await import('../app.ts');
  const { repeatErasures } = await import('../features/privacy/index.ts');
  const settings = loadSettings(process.env, process.cwd());
  const services = await createServices({ ...settings, DATABASE_PATH: copy });
  try {
    if (!live) return;
    const store = await openStore({ ...settings, DATABASE_PATH: live });
    await repeatErasures(services, { ...services, store }).finally(() => store.close());
  } finally {
    await services.store.close();
  }
}

export async function restore(file: string): Promise<void> {
  const path = sqlitePath('restore');
  const kept = await orElse('Nothing was restored', () => restoreFrom(file, path, prepareSaves));
  console.log(`Restored ${path} from ${file}, and checked it.`);
  if (kept) console.log(`The database that it replaced is kept as ${kept}`);
}

export async function migrate(): Promise<void> {
  const { DATABASE_PATH: path, DATABASE_URL: url } = loadSettings(process.env, process.cwd());
  if (!url) throw new Error('Set DATABASE_URL to the empty PostgreSQL database that the game is to be copied to.');
  const { where, counts } = await orElse('Nothing was copied', () => moveToPostgres(path, url));
  const rows = Object.entries(counts).map(([table, count]) => `${table} ${count}`);
  console.log(`Copied ${path} to ${where}, and compared every row: ${rows.join(', ')}.`);
  console.log('Start the bot with DATABASE_URL set. The SQLite file is kept: delete it once the game works.');
}
