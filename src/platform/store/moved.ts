import { existsSync } from 'node:fs';
import { withFile } from './sqlite/copy.ts';
import { versionOf } from './sqlite/schema.ts';

/** The file that says where a SQLite database was copied to. It lies beside it, so that the database stays as it was. */
export function movedNoteOf(path: string): string {
  return `${path}.migrated`;
}

/** Makes and changes nothing. Throws if the file cannot be read as a database of ours. */
export function holdsGame(path: string): boolean {
  return (
    existsSync(path) &&
    withFile(path, (database) => versionOf(database) > 0 && !!database.prepare('SELECT 1 FROM documents').get())
  );
}
