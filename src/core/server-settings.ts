import { z } from 'zod';
import { type DocumentKind, soundFields } from './documents.ts';
import type { Scope } from './services.ts';
import { Transaction, transact } from './transaction.ts';

const ID = 'settings';

// A setting that cannot be read takes its default, which forbids nothing, and the others stand.
const serverSchema = z.object({
  /** A folder of `data/locales`. Without one, the language that Discord gives for the server. */
  language: z.string().optional(),
  adventures: z.enum(['private', 'public']).default('private'),
  /** Where the game may be played. With none, everywhere. */
  channels: z.array(z.string()).default([]),
  stakeCap: z.int().nonnegative().optional(),
  announcements: z
    .object({
      channelId: z.string(),
      /** Why they have stopped, and whether a manager has been told. */
      trouble: z.object({ why: z.enum(['gone', 'forbidden']), isReported: z.boolean() }).optional(),
    })
    .optional(),
});

/** What a server's managers have chosen. */
export type ServerSettings = z.infer<typeof serverSchema>;

export const DEFAULT_SERVER: ServerSettings = serverSchema.parse({});

export const SERVER: DocumentKind<ServerSettings> = {
  name: 'server',
  schema: serverSchema,
  salvage: (body) => soundFields(serverSchema, body),
  tags: () => [],
};

export async function readServer(tx: Transaction): Promise<ServerSettings> {
  return (await tx.read(SERVER, ID)) ?? DEFAULT_SERVER;
}

export async function updateServer(tx: Transaction, change: Partial<ServerSettings>): Promise<void> {
  tx.write(SERVER, ID, { ...(await readServer(tx)), ...change });
}

export function loadServer(scope: Scope): Promise<ServerSettings> {
  return readServer(new Transaction(scope));
}

export function changeServer(
  scope: Scope,
  change: Partial<Omit<ServerSettings, 'announcements' | 'language'>>,
): Promise<void> {
  return transact(scope, (tx) => updateServer(tx, change));
}
