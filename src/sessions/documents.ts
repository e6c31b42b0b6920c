import type { z } from 'zod';
import type { StoredDocument } from '../store/store.ts';

/** Raised when a document's shape changes in a way that its schema's defaults do not cover. */
export const SAVE_FORMAT = 1;

/** A kind of document. Its key is `kind/server/id`. */
export interface DocumentKind<T> {
  name: string;
  schema: z.ZodType<T>;
  /** The members in it, and the keys of the documents that it needs. */
  tags(body: T, guildId: string): string[];
}

export function keyOf(kind: { name: string }, guildId: string, id: string): string {
  return `${kind.name}/${guildId}/${id}`;
}

export function splitKey(key: string): { kind: string; id: string } {
  const [kind = '', , ...id] = key.split('/');
  return { kind, id: id.join('/') };
}

/** Names a member in one server: their tag on documents, and their account in the ledger. */
export function memberKey(guildId: string, memberId: string): string {
  return `member/${guildId}/${memberId}`;
}

export function decode<T>(kind: DocumentKind<T>, { format, body }: StoredDocument): T {
  if (format > SAVE_FORMAT) throw new Error(`A ${kind.name} was saved by a newer Wanderhold, in format ${format}`);
  return kind.schema.parse(body);
}
