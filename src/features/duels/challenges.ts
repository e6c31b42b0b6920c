import type { Venue } from '../../core/public/postings.ts';
import { readGame } from '../../core/public/timed-game.ts';
import { readServer } from '../../core/server-settings.ts';
import type { Session } from '../../core/services.ts';
import { type Transaction, transact } from '../../core/transaction.ts';
import { type Hero, STANDARD_SHEETS } from '../../engine/entities/heroes.ts';
import { careerLeftBy, ensureHero, equipped, goldOf, type HeroOrder, PLAYER } from '../adventure/index.ts';
import { readDuellist, updateDuellist } from './duellists.ts';
import { advanceMatch, close, duelOf, liveStage, MATCH, MATCH_GAME, type SavedMatch } from './matches.ts';
import { beginDuel, forBoth, SEATS } from './rules/duel.ts';
import type { DuelMode, Match } from './rules/match.ts';
import { holdStakes } from './settlement.ts';

export interface DuelTerms {
  opponent: { id: string; name?: string; isBot: boolean };
  stake: number;
  mode: DuelMode;
}

/** Why a challenge was not made or answered. `match` is the one that stands in the way. */
export type ChallengeRefusal =
  | { refusal: 'no-hero' | 'self' | 'bot' | 'negative-stake' | 'you-duel' | 'they-duel' }
  | { refusal: 'own-challenge' | 'not-yours' | 'gone' }
  | { refusal: 'you-lack-gold' | 'they-lack-gold'; gold: number; stake: number }
  | { refusal: 'stake-capped'; cap: number; stake: number }
  | { refusal: 'one-challenge'; match: string }
  | { refusal: 'challenged-already'; match: string; stake: number; mode: DuelMode };

/** Checked when the challenge is made, and again when it is accepted, as much can change in between. */
async function obstacle(
  tx: Transaction,
  you: string,
  them: string,
  stake: number,
): Promise<ChallengeRefusal | undefined> {
  const cap = stake > 0 ? (await readServer(tx)).stakeCap : undefined;
  if (cap !== undefined && stake > cap) return { refusal: 'stake-capped', cap, stake };
  if (await duelOf(tx, you)) return { refusal: 'you-duel' };
  if (await duelOf(tx, them)) return { refusal: 'they-duel' };
  for (const id of [you, them]) {
    // A raid pays members who have no hero, and their first purse comes on top of that.
    const purse = (await careerLeftBy(tx, id)) ? 0 : tx.services.content.rules.tuning.gold.start;
    const gold = (await goldOf(tx, id)) + purse;
    if (gold < stake) return { refusal: id === you ? 'you-lack-gold' : 'they-lack-gold', gold, stake };
  }
  return undefined;
}

async function openChallengeOf(tx: Transaction, memberId: string): Promise<SavedMatch | undefined> {
  const { challenge } = await readDuellist(tx, memberId);
  return challenge ? tx.peek(MATCH, challenge) : undefined;
}

async function open(
  tx: Transaction,
  memberId: string,
  terms: DuelTerms,
  venue: Venue,
  newHero?: HeroOrder,
): Promise<{ id: string } | ChallengeRefusal> {
  const { services } = tx;
  const { opponent, stake, mode } = terms;
  if (opponent.id === memberId) return { refusal: 'self' };
  if (opponent.isBot) return { refusal: 'bot' };
  if (stake < 0) return { refusal: 'negative-stake' };
  const refusal = await obstacle(tx, memberId, opponent.id, stake);
  if (refusal) return refusal;
  const mine = await openChallengeOf(tx, memberId);
  if (mine) return { refusal: 'one-challenge', match: mine.id };
  const theirs = await openChallengeOf(tx, opponent.id);
  if (theirs?.members[1] === memberId) {
    return { refusal: 'challenged-already', match: theirs.id, stake: theirs.stake, mode: theirs.mode };
  }
  if (!(await ensureHero(tx, memberId, newHero))) return { refusal: 'no-hero' };

  const id = services.newId();
  const stage: Match['stage'] = {
    kind: 'challenge',
    openedAt: tx.now,
    expiresAt: tx.now + services.content.rules.tuning.duel.challengeSeconds * 1000,
    notifies: !(opponent.id in (await readDuellist(tx, memberId)).pinged),
    opponentIsNew: !(await tx.read(PLAYER, opponent.id)),
  };
  await updateDuellist(tx, memberId, ({ pinged }) => ({
    challenge: id,
    pinged: { ...pinged, [opponent.id]: tx.now },
  }));
  const heroName = async (of: string): Promise<string | undefined> => (await tx.read(PLAYER, of))?.hero.name;
  const names: Match['names'] = [await heroName(memberId), (await heroName(opponent.id)) ?? opponent.name];
  advanceMatch(
    tx,
    { id, members: [memberId, opponent.id], names, mode, stake, stage, revision: 0, venue },
    stage,
    venue,
  );
  return { id };
}

/** Opens a challenge, whose message the caller posts at `venue`. A member who has no hero gets `newHero` with it. */
export function challenge(
  session: Session,
  terms: DuelTerms,
  venue: Venue,
  newHero?: HeroOrder,
): Promise<{ id: string } | ChallengeRefusal> {
  return transact(session, (tx) => open(tx, session.memberId, terms, venue, newHero));
}

/** The opponent declines, or the challenger withdraws. A challenge that is no longer open is left as it is. */
export function callOff(session: Session, id: string, answered?: Venue): Promise<ChallengeRefusal | undefined> {
  return transact(session, async (tx): Promise<ChallengeRefusal | undefined> => {
    const match = await readGame(tx, MATCH_GAME, id);
    if (!match) return { refusal: 'gone' };
    if (!match.members.includes(session.memberId)) return { refusal: 'not-yours' };
    const why = match.members[0] === session.memberId ? 'withdrawn' : 'declined';
    if (match.stage.kind === 'challenge') await close(tx, match, why, answered);
    return undefined;
  });
}

async function contender(tx: Transaction, memberId: string, mode: DuelMode): Promise<Hero> {
  const player = await tx.read(PLAYER, memberId);
  if (!player) throw new Error('A duellist has no hero');
  const { hero, career } = player;
  return mode === 'rated'
    ? { ...hero, sheet: STANDARD_SHEETS[hero.sheet.class] }
    : equipped(hero, career, tx.services.content.rules);
}

async function begin(
  tx: Transaction,
  match: SavedMatch,
  answered?: Venue,
  newHero?: HeroOrder,
): Promise<ChallengeRefusal | undefined> {
  const [challenger, memberId] = match.members;
  const refusal = await obstacle(tx, memberId, challenger, match.stake);
  if (refusal) return refusal;
  if (!(await ensureHero(tx, memberId, newHero))) return { refusal: 'no-hero' };

  const own = await openChallengeOf(tx, memberId);
  if (own) await close(tx, own, 'withdrawn');
  for (const seat of SEATS) {
    // Taking up a challenge shows that it was welcome, so the next one may notify again.
    await updateDuellist(tx, match.members[seat], ({ pinged }) => ({
      duel: match.id,
      challenge: undefined,
      pinged: Object.fromEntries(Object.entries(pinged).filter(([other]) => !match.members.includes(other))),
    }));
  }
  holdStakes(tx, match);
  const heroes = await Promise.all(forBoth((seat) => contender(tx, match.members[seat], match.mode)));
  advanceMatch(tx, match, liveStage(tx, beginDuel(heroes)), answered);
  return undefined;
}

/** Starts the duel. An opponent who has no hero gets `newHero` in the same commit. */
export function accept(
  session: Session,
  id: string,
  answered?: Venue,
  newHero?: HeroOrder,
): Promise<ChallengeRefusal | undefined> {
  const { memberId } = session;
  return transact(session, async (tx): Promise<ChallengeRefusal | undefined> => {
    const match = await readGame(tx, MATCH_GAME, id);
    if (!match) return { refusal: 'gone' };
    const [challenger, opponent] = match.members;
    if (memberId !== opponent) return { refusal: memberId === challenger ? 'own-challenge' : 'not-yours' };
    return match.stage.kind === 'challenge' ? begin(tx, match, answered, newHero) : undefined;
  });
}

export type RematchOutcome = { id: string } | { accepted: string } | ChallengeRefusal;

/** Challenges the other duellist on the same terms. If they have just done the same, both agree, and the duel starts. */
export function rematch(session: Session, id: string, venue: Venue): Promise<RematchOutcome> {
  const { memberId } = session;
  return transact(session, async (tx): Promise<RematchOutcome> => {
    const last = await readGame(tx, MATCH_GAME, id);
    if (!last) return { refusal: 'gone' };
    const { members, stake, mode } = last;
    if (!members.includes(memberId)) return { refusal: 'not-yours' };
    const other = members[members[0] === memberId ? 1 : 0];
    const theirs = await openChallengeOf(tx, other);
    if (theirs?.members[1] === memberId && theirs.stake === stake && theirs.mode === mode) {
      return (await begin(tx, theirs)) ?? { accepted: theirs.id };
    }
    return open(tx, memberId, { opponent: { id: other, isBot: false }, stake, mode }, venue);
  });
}
