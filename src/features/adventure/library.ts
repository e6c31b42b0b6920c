import { z } from 'zod';
import { type DocumentKind, keyOf, soundFields } from '../../core/documents.ts';
import type { Transaction } from '../../core/transaction.ts';
import { BLUEPRINT } from './blueprints.ts';

export const MAX_MAPS = 25;
export const MAX_VERSIONS = 10;

/** What the check said of a map that may be published. */
export const gradeSchema = z.object({
  hash: z.string(),
  rows: z.int(),
  columns: z.int(),
  verdict: z.enum(['winnable', 'unknown']),
  par: z.int().optional(),
  difficulty: z.string().optional(),
  ownName: z.string().optional(),
  /** How many endings it names. Only a story has this. */
  endings: z.int().optional(),
});

const versionSchema = gradeSchema.extend({
  number: z.int(),
  publishedAt: z.int(),
  /** See `boardOf`. */
  board: z.string().optional(),
});
export type MapVersion = z.infer<typeof versionSchema>;

const entrySchema = z
  .object({ name: z.string(), current: z.int(), versions: z.array(versionSchema) })
  .refine(({ current, versions }) => versions.some(({ number }) => number === current));
export type MapEntry = z.infer<typeof entrySchema>;

const librarySchema = z.object({
  maps: z.array(entrySchema),
  /** The map that new heroes begin on, in place of the campaign's first level. */
  default: z.string().optional(),
});

/** A server's own maps. */
export type Library = z.infer<typeof librarySchema>;

export const LIBRARY: DocumentKind<Library> = {
  name: 'library',
  schema: librarySchema,
  salvage(body) {
    const { maps, default: first } = soundFields(
      librarySchema.extend({ maps: z.array(z.unknown()).default([]) }),
      body,
    );
    return { maps: maps.flatMap((entry) => entrySchema.safeParse(entry).data ?? []), default: first };
  },
  tags: ({ maps }, guildId) =>
    maps.flatMap(({ versions }) => versions.map(({ hash }) => keyOf(BLUEPRINT, guildId, hash))),
};

export async function readLibrary(tx: Transaction): Promise<Library> {
  return (await tx.read(LIBRARY, '')) ?? { maps: [] };
}

/** Whether maps may be missing from the library that are still to be had from its damaged copy. */
export function mayHaveLostMaps(tx: Transaction): Promise<boolean> {
  return tx.hasBeenDamaged(LIBRARY, '');
}

export function writeLibrary(tx: Transaction, library: Library): void {
  tx.write(LIBRARY, '', library);
}

export function withEntry(library: Library, entry: MapEntry): Library {
  const maps = [...library.maps.filter(({ name }) => name !== entry.name), entry];
  return { ...library, maps: maps.sort((a, b) => (a.name < b.name ? -1 : 1)) };
}

export function currentVersion({ name, current, versions }: MapEntry): MapVersion {
  const version = versions.find(({ number }) => number === current);
  if (!version) throw new Error(`The map ${name} has no version ${current}`);
  return version;
}

/** The id of the board that holds a version's records. A shipped map's, and that of a version with none, is its hash. */
export function boardOf({ board, hash }: { board?: string; hash: string }): string {
  return board ?? hash;
}

export async function readEntry(tx: Transaction, name: string): Promise<MapEntry | undefined> {
  return (await readLibrary(tx)).maps.find((map) => map.name === name);
}

/** The current version of each of the server's own maps or stories. */
export async function listVersions(tx: Transaction): Promise<(MapVersion & { name: string; isStory: boolean })[]> {
  return (await readLibrary(tx)).maps.map((entry) => {
    const version = currentVersion(entry);
    return { ...version, name: entry.name, isStory: version.endings !== undefined };
  });
}

/** Format 1 kept a map's own name only in its blueprint. */
export async function upgradeLibrary(body: unknown, tx: Transaction): Promise<Library> {
  const library = librarySchema.parse(body);
  for (const version of library.maps.flatMap(({ versions }) => versions)) {
    version.ownName = (await tx.peek(BLUEPRINT, version.hash))?.name;
  }
  return library;
}
