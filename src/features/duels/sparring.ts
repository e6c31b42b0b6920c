import { z } from 'zod';
import { type DocumentKind, memberKey } from '../../core/documents.ts';
import type { Session } from '../../core/services.ts';
import { Transaction, transact } from '../../core/transaction.ts';
import type { Move } from '../../engine/combat/move.ts';
import { STANDARD_SHEETS } from '../../engine/entities/heroes.ts';
import { HERO_CLASSES, type HeroClass } from '../../engine/entities/sheet.ts';
import { Random } from '../../engine/random.ts';
import { ensureHero, type HeroOrder, PLAYER } from '../adventure/index.ts';
import { noteMove, readDuellist } from './duellists.ts';
import { beginDuel, concede, type Duel, duelSchema, type OpenDuel, openView } from './rules/duel.ts';
import { ghostMove, movesRecorded } from './rules/ghost.ts';
import { favouriteMove, habitsSchema } from './rules/habits.ts';
import { roundAgainst, sparRound } from './rules/partner.ts';

/** A member as they were when the bout began. */
const ghostSchema = z.object({ memberId: z.string(), name: z.string(), tendencies: habitsSchema });
type Ghost = z.infer<typeof ghostSchema>;

const sparSchema = z.object({
  id: z.string(),
  memberId: z.string(),
  seed: z.string(),
  duel: duelSchema,
  ghost: ghostSchema.optional(),
});
export type Spar = z.infer<typeof sparSchema>;

/** A member's bout with the sparring partner or a ghost, who sits in seat 1. Nobody waits, so it has no deadline. */
export const SPAR: DocumentKind<Spar> = {
  name: 'spar',
  schema: sparSchema,
  tags: ({ memberId, ghost }, guildId) =>
    [...new Set([memberId, ghost?.memberId ?? memberId])].map((id) => memberKey(guildId, id)),
};

/** The partner in one class, or the ghost of a member. With neither, any bout will do. */
export interface Rival {
  partner?: HeroClass;
  ghost?: string;
}

export type SparRefusal =
  { refusal: 'no-hero' | 'ghost-no-hero' } | { refusal: 'ghost-faint'; name: string; moves: number; needed: number };

async function summon(tx: Transaction, memberId: string): Promise<{ ghost: Ghost; class: HeroClass } | SparRefusal> {
  const hero = (await tx.peek(PLAYER, memberId))?.hero;
  if (!hero) return { refusal: 'ghost-no-hero' };
  const { tendencies } = await readDuellist(tx, memberId);
  const [moves, needed] = [movesRecorded(tendencies), tx.services.content.rules.tuning.duel.ghostMoves];
  if (moves < needed) return { refusal: 'ghost-faint', name: hero.name, moves, needed };
  return { ghost: { memberId, name: hero.name, tendencies }, class: hero.sheet.class };
}

function isAgainst({ duel, ghost }: Spar, wanted: Rival): boolean {
  if (wanted.ghost) return wanted.ghost === ghost?.memberId;
  return !wanted.partner || (!ghost && wanted.partner === duel.sides[1].hero.sheet.class);
}

/** Begins a bout on the standard sheets. An unfinished one goes on, unless another rival is asked for. */
export function beginSpar(session: Session, rival: Rival = {}, newHero?: HeroOrder): Promise<SparRefusal | undefined> {
  const { memberId, services } = session;
  return transact(session, async (tx): Promise<SparRefusal | undefined> => {
    const summoned = rival.ghost ? await summon(tx, rival.ghost) : undefined;
    if (summoned && 'refusal' in summoned) return summoned;
    await ensureHero(tx, memberId, newHero);
    const player = await tx.read(PLAYER, memberId);
    if (!player) return { refusal: 'no-hero' };
    const own = { ...player.hero, sheet: STANDARD_SHEETS[player.hero.sheet.class] };
    const open = await tx.peek(SPAR, memberId);
    const before = open?.duel.sides[0].hero;
    const isSameHero = before?.name === own.name && before.sheet.class === own.sheet.class;
    if (open && isSameHero && !open.duel.result && isAgainst(open, rival)) return undefined;
    const seed = services.newId();
    const sheet = STANDARD_SHEETS[summoned?.class ?? rival.partner ?? new Random(seed).pick(HERO_CLASSES)];
    const duel = beginDuel([own, { name: sheet.class, sheet }]);
    tx.write(SPAR, memberId, { id: services.newId(), memberId, seed, duel, ghost: summoned?.ghost });
    return undefined;
  });
}

async function roundOf(tx: Transaction, { memberId, seed, duel, ghost }: Spar, move: Move): Promise<Duel | undefined> {
  const random = new Random(seed, duel.round);
  if (ghost) return roundAgainst(duel, move, ghostMove(ghost.tendencies, duel.sides[1], random));
  return sparRound(duel, move, (await readDuellist(tx, memberId)).habits, random);
}

export function playSpar(
  session: Session,
  { id, round, move }: { id: string; round: number; move: Move | 'yield' },
): Promise<'gone' | 'stale' | 'no-charge' | undefined> {
  const { memberId } = session;
  return transact(session, async (tx) => {
    const saved = await tx.peek(SPAR, memberId);
    if (!saved) return 'gone';
    if (saved.id !== id || saved.duel.round !== round || saved.duel.result) return 'stale';
    const duel = move === 'yield' ? concede(saved.duel, 0) : await roundOf(tx, saved, move);
    if (!duel) return 'no-charge';
    if (move !== 'yield') await noteMove(tx, memberId, saved.duel.sides[0], move);
    tx.write(SPAR, memberId, { ...saved, duel });
    return undefined;
  });
}

export async function loadSpar(
  session: Session,
): Promise<{ id: string; duel: OpenDuel; habit?: Move; ghost?: Omit<Ghost, 'tendencies'> } | undefined> {
  const tx = new Transaction(session);
  const saved = await tx.peek(SPAR, session.memberId);
  if (!saved) return undefined;
  const { habits } = await readDuellist(tx, session.memberId);
  const ghost = saved.ghost && { memberId: saved.ghost.memberId, name: saved.ghost.name };
  return { id: saved.id, duel: openView(saved.duel), habit: favouriteMove(habits), ghost };
}
