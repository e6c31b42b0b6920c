import { z } from 'zod';

const POSTING_MS = 10_000;

/** When showing a result to the channel was last begun, or that it has been shown. */
export const shareSchema = z.union([z.int(), z.literal('posted')]).optional();

/** A share that was begun and never confirmed, as after a lost answer, can soon be begun again. */
export function mayShare(share: z.infer<typeof shareSchema>, now: number): boolean {
  return share !== 'posted' && now - (share ?? 0) >= POSTING_MS;
}
