import { z } from 'zod';
import { BLUEPRINT } from '../adventure/worlds.ts';
import { type DocumentKind, keyOf, memberKey } from '../documents.ts';
import type { Transaction } from '../transaction.ts';
import { gradeSchema } from './library.ts';

const HOUR = 60 * 60 * 1000;
export const DRAFT_KEPT_MS = 24 * HOUR;
export const BLUEPRINT_REVIEW_MS = 25 * HOUR;

const questionSchema = z.object({
  about: z.enum(['word', 'layer', 'object']),
  key: z.string(),
  count: z.int(),
  suggestion: z.string(),
  answer: z.string().optional(),
});
export type AskedQuestion = z.infer<typeof questionSchema>;

const draftSchema = z.object({
  id: z.string(),
  memberId: z.string(),
  fileName: z.string(),
  givenName: z.string().optional(),
  /** Every question so far, in the order in which menus refer to them. */
  questions: z.array(questionSchema),
  /** What Publish would publish, once the check allows it. */
  ready: gradeSchema.extend({ name: z.string() }).optional(),
});

/** A manager's upload on its way to being published. Each manager has one, stored under their id. */
export type Draft = z.infer<typeof draftSchema>;

export const DRAFT: DocumentKind<Draft> = {
  name: 'draft',
  schema: draftSchema,
  tags: ({ memberId, ready }, guildId) => [
    memberKey(guildId, memberId),
    ...(ready ? [keyOf(BLUEPRINT, guildId, ready.hash)] : []),
  ],
};

/** The draft's file, deflated. Discord's own copy expires, and every answer has the file read again. */
export const UPLOAD: DocumentKind<{ memberId: string; base64: string }> = {
  name: 'upload',
  schema: z.object({ memberId: z.string(), base64: z.string() }),
  tags: ({ memberId }, guildId) => [memberKey(guildId, memberId)],
};

/** Undefined if the member's draft is no longer the one with this id. */
export async function readDraft(tx: Transaction, memberId: string, id: string): Promise<Draft | undefined> {
  const draft = await tx.read(DRAFT, memberId);
  return draft?.id === id ? draft : undefined;
}

export function dropDraft(tx: Transaction, memberId: string): void {
  tx.delete(DRAFT, memberId);
  tx.delete(UPLOAD, memberId);
  tx.cancel('deadlines', DRAFT, memberId);
}

/** Deletes an uploaded map once no library, draft or run needs it. */
export async function reviewBlueprint(tx: Transaction, hash: string): Promise<void> {
  // Read, so that the commit fails if the same map is uploaded again meanwhile.
  if (!(await tx.read(BLUEPRINT, hash))) return;
  if (await tx.services.store.isTagged(keyOf(BLUEPRINT, tx.guildId, hash))) {
    tx.schedule('deadlines', BLUEPRINT, hash, tx.now + BLUEPRINT_REVIEW_MS, tx.now);
  } else {
    tx.delete(BLUEPRINT, hash);
  }
}
