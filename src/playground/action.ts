import { z } from 'zod';
import { Refusal } from './guards.ts';
import { CHANNELS } from './guild.ts';

const word = z.string().min(1).max(100);
const text = z.string().max(24_000);
const upload = z.strictObject({ name: z.string().min(1).max(255), base64: z.base64() });

const actionSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('command'),
    path: word,
    entries: z.record(word, z.union([text, upload])),
    channelId: z.enum(CHANNELS.map(({ id }) => id)).optional(),
  }),
  z.strictObject({ kind: z.literal('autocomplete'), path: word, option: word, typed: text }),
  // A modal that a command opened is submitted with no message.
  z.strictObject({ kind: z.literal('press'), id: word, values: z.array(text).max(5), messageId: word.optional() }),
  z.strictObject({ kind: z.literal('remove'), messageId: word }),
]);

/** What the page sends when a member does something. */
export type Action = z.infer<typeof actionSchema>;
export type SentUpload = z.infer<typeof upload>;

export function parseAction(json: unknown): Action {
  const parsed = actionSchema.safeParse(json);
  if (!parsed.success) throw new Refusal(400, z.prettifyError(parsed.error));
  return parsed.data;
}
