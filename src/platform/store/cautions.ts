import { existsSync } from 'node:fs';
import { holdsGame, movedNoteOf } from './moved.ts';
import type { StoreSettings } from './open.ts';

function isLeftBehind(path: string): boolean {
  try {
    return !existsSync(movedNoteOf(path)) && holdsGame(path);
  } catch {
    // Nothing is going to open it.
    return false;
  }
}

/** Settings that work, but are likely to split one game between two databases. One sentence for each. */
export function cautionsAbout({ DATABASE_PATH: path, DATABASE_URL, SHARDS, SHARD_COUNT }: StoreSettings): string[] {
  if (DATABASE_URL) {
    const advice =
      'stop the bot and run wanderhold migrate before anyone plays, or move the file away if it is not wanted';
    return isLeftBehind(path) ? [`The game in ${path} has not been copied to PostgreSQL, so ${advice}.`] : [];
  }
  const note = movedNoteOf(path);
  const isShared = SHARDS !== undefined && SHARDS.length !== SHARD_COUNT;
  return [
    existsSync(note) &&
      `The game in ${path} was copied to PostgreSQL, so set DATABASE_URL, or delete ${note} to go on with the old game.`,
    isShared && 'This process has only some of the shards, so give them all one PostgreSQL in DATABASE_URL.',
  ].filter((caution) => caution !== false);
}
