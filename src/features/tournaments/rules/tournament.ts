import { z } from 'zod';
import { openView } from '../../duels/index.ts';
import type { OpenBout } from './bout.ts';
import { type Bracket, bracketSchema, type Entrant, entrantSchema } from './bracket.ts';

export const phaseSchema = z.discriminatedUnion('kind', [
  /** Its entrants are in the order in which they joined. */
  z.object({ kind: z.literal('sign-up'), entrants: z.array(entrantSchema), openedAt: z.int(), startsAt: z.int() }),
  /** It is over when no bout is live. */
  bracketSchema.extend({ kind: z.literal('drawn') }),
  z.object({ kind: z.literal('called-off'), why: z.enum(['cancelled', 'too-few', 'unseen']) }),
]);
export type TournamentPhase = z.infer<typeof phaseSchema>;
export type SignUp = Extract<TournamentPhase, { kind: 'sign-up' }>;

/** A bracket as anyone may see it. */
export interface OpenBracket extends Omit<Bracket, 'tiers'> {
  tiers: OpenBout[][];
}

/** A tournament as anyone may see it. */
export interface OpenTournament {
  id: string;
  phase: Exclude<TournamentPhase, { kind: 'drawn' }> | (OpenBracket & { kind: 'drawn' });
}

/** Leaves out the choices that are still secret. */
export function openPhase(phase: TournamentPhase): OpenTournament['phase'] {
  return phase.kind === 'drawn' ? { ...phase, ...openBracket(phase) } : phase;
}

/** The same for a bracket. */
export function openBracket(bracket: Bracket): OpenBracket {
  const tiers = bracket.tiers.map((tier) => tier.map((bout) => ({ ...bout, duel: bout.duel && openView(bout.duel) })));
  return { ...bracket, tiers };
}

/** A member's place among the entrants, if they have one. */
export function seedOf({ entrants }: { entrants: Entrant[] }, memberId: string): number | undefined {
  const seed = entrants.findIndex(({ who }) => who?.memberId === memberId);
  return seed < 0 ? undefined : seed;
}
