import { z } from 'zod';
import type { Move } from '../../game/combat/move.ts';
import { beginDuel, concede, type Duel, duelSchema, type OpenDuel, openView } from '../../game/duel/duel.ts';
import { favouriteMove, learn } from '../../game/duel/habits.ts';
import { sparRound } from '../../game/duel/partner.ts';
import { STANDARD_SHEETS } from '../../game/entities/heroes.ts';
import { HERO_CLASSES, type HeroClass } from '../../game/entities/sheet.ts';
import { Random } from '../../game/random.ts';
import { type DocumentKind, memberKey } from '../documents.ts';
import type { HeroOrder } from '../heroes.ts';
import { PLAYER } from '../players.ts';
import type { Session } from '../services.ts';
import { Transaction, transact } from '../transaction.ts';
import { readDuellist, updateDuellist } from './duellists.ts';
import { ensureHero } from './newcomers.ts';

const sparSchema = z.object({ id: z.string(), memberId: z.string(), seed: z.string(), duel: duelSchema });

/** A member's bout with the sparring partner, who sits in seat 1. Nobody waits, so it has no deadline. */
const SPAR: DocumentKind<z.infer<typeof sparSchema>> = {
  name: 'spar',
  schema: sparSchema,
  tags: ({ memberId }, guildId) => [memberKey(guildId, memberId)],
};

/** Begins a bout on the standard sheets. An unfinished one goes on, unless a partner of another class is asked for. */
export function beginSpar(session: Session, partnerClass?: HeroClass, newHero?: HeroOrder): Promise<void> {
  const { memberId, services } = session;
  return transact(session, async (tx) => {
    await ensureHero(tx, memberId, newHero);
    const player = await tx.read(PLAYER, memberId);
    if (!player) return;
    const own = { ...player.hero, sheet: STANDARD_SHEETS[player.hero.sheet.class] };
    const { duel: open } = (await tx.read(SPAR, memberId)) ?? {};
    const isSameHero = open?.sides[0].hero.name === own.name && open.sides[0].hero.sheet.class === own.sheet.class;
    if (isSameHero && !open.result && (!partnerClass || partnerClass === open.sides[1].hero.sheet.class)) return;
    const seed = services.newId();
    const sheet = STANDARD_SHEETS[partnerClass ?? new Random(seed).pick(HERO_CLASSES)];
    tx.write(SPAR, memberId, {
      id: services.newId(),
      memberId,
      seed,
      duel: beginDuel([own, { name: sheet.class, sheet }]),
    });
  });
}

export function playSpar(
  session: Session,
  { id, round, move }: { id: string; round: number; move: Move | 'yield' },
): Promise<'stale' | 'no-charge' | undefined> {
  const { memberId } = session;
  return transact(session, async (tx) => {
    const saved = await tx.read(SPAR, memberId);
    if (saved?.id !== id || saved.duel.round !== round || saved.duel.result) return 'stale';
    const { habits } = await readDuellist(tx, memberId);
    let duel: Duel | undefined = concede(saved.duel, 0);
    if (move !== 'yield') {
      duel = sparRound(saved.duel, move, habits, new Random(saved.seed, round));
      if (!duel) return 'no-charge';
      await updateDuellist(tx, memberId, () => ({ habits: learn(habits, saved.duel.sides[0], move) }));
    }
    tx.write(SPAR, memberId, { ...saved, duel });
    return undefined;
  });
}

export async function loadSpar(session: Session): Promise<{ id: string; duel: OpenDuel; habit?: Move } | undefined> {
  const tx = new Transaction(session);
  const saved = await tx.read(SPAR, session.memberId);
  const { habits } = await readDuellist(tx, session.memberId);
  return saved && { id: saved.id, duel: openView(saved.duel), habit: favouriteMove(habits) };
}
