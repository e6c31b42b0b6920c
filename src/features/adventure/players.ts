import { z } from 'zod';
import { type DocumentKind, memberKey } from '../../core/documents.ts';
import { leaveMark, type MarkKind, readMark } from '../../core/marks.ts';
import type { Transaction } from '../../core/transaction.ts';
import { heroSchema } from '../../engine/entities/heroes.ts';
import type { CampaignHero } from './rules/campaign-game.ts';
import { beginCareer, type Career, type Claims, careerSchema } from './rules/career.ts';

const playerSchema = z.object({
  memberId: z.string(),
  hero: heroSchema,
  /** New with each hero, so that a confirmation can replace only the hero that it named. */
  heroId: z.string(),
  /** The slot of the run being played, and of every run that is kept, latest last. See `slotOf`. */
  slot: z.string(),
  slots: z.array(z.string()),
  career: careerSchema,
});

/** A member who has a hero in this server. */
export type Player = z.infer<typeof playerSchema>;

export const PLAYER: DocumentKind<Player> = {
  name: 'player',
  schema: playerSchema,
  tags: ({ memberId }, guildId) => [memberKey(guildId, memberId)],
};

/** The cells that have paid an erased member. That there is one at all says that they have had their first purse. */
const PAID_MARK: MarkKind<Claims> = { name: 'paid', schema: careerSchema.shape.paid };

export async function markPaid(tx: Transaction, memberId: string): Promise<void> {
  const career = await careerLeftBy(tx, memberId);
  if (career) await leaveMark(tx, PAID_MARK, memberId, career.paid);
}

/**
 * The career that a new hero takes over: that of the member's hero, even a damaged one as far as it can be read, or what
 * an erasure marked. Undefined for a newcomer, who alone gets a first purse.
 */
export async function careerLeftBy(tx: Transaction, memberId: string): Promise<Career | undefined> {
  const player = await tx.peek(PLAYER, memberId);
  if (player) return player.career;
  const damaged = await tx.readStored(PLAYER, memberId);
  if (damaged) return playerSchema.pick({ career: true }).safeParse(damaged.body).data?.career ?? beginCareer();
  const paid = await readMark(tx, PAID_MARK, memberId);
  return paid && { ...beginCareer(), paid };
}

export function goldOf(tx: Transaction, memberId: string): Promise<number> {
  return tx.balance(memberKey(tx.guildId, memberId));
}

export async function campaignHeroOf(tx: Transaction, { memberId, hero, career }: Player): Promise<CampaignHero> {
  return { hero, career, gold: await goldOf(tx, memberId) };
}
