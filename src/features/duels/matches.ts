import type { z } from 'zod';
import { type DocumentKind, memberKey } from '../../core/documents.ts';
import { postingShape, type Shown, type Venue } from '../../core/public/postings.ts';
import { save, type TimedGame, type Wait } from '../../core/public/timed-game.ts';
import type { Scope } from '../../core/services.ts';
import { Transaction } from '../../core/transaction.ts';
import { DAY_MS } from '../../engine/durations.ts';
import { freeDuellists, noteRound, readDuellist } from './duellists.ts';
import { type Duel, openView, timeOut } from './rules/duel.ts';
import { matchSchema, type OpenMatch, type Stage } from './rules/match.ts';
import { payStakes, returnEscrow, settle } from './settlement.ts';

type Live = Extract<Stage, { kind: 'live' }>;
type Closed = Extract<Stage, { kind: 'closed' }>;

const savedMatchSchema = matchSchema.extend(postingShape);
export type SavedMatch = z.infer<typeof savedMatchSchema>;

export const MATCH: DocumentKind<SavedMatch> = {
  name: 'match',
  schema: savedMatchSchema,
  tags: ({ members }, guildId) => members.filter(Boolean).map((id) => memberKey(guildId, id)),
};

export const MATCH_GAME: TimedGame<SavedMatch> = {
  kind: MATCH,
  waitsOf(_tx, { stage }): Wait[] {
    if (stage.kind === 'challenge') return [{ turn: 'challenge', began: stage.openedAt, ends: stage.expiresAt }];
    if (stage.kind !== 'live') return [];
    return [{ turn: `round ${stage.duel.round}`, began: stage.turnBegan, ends: stage.turnEnds }];
  },
  withWait(match, { began, ends }) {
    const { stage } = match;
    if (stage.kind === 'live') return { ...match, stage: { ...stage, turnBegan: began, turnEnds: ends } };
    return stage.kind === 'challenge' ? { ...match, stage: { ...stage, openedAt: began, expiresAt: ends } } : match;
  },
  timeOut(tx, match) {
    const { stage } = match;
    if (stage.kind !== 'live') return close(tx, match, 'expired');
    return playOn(tx, match, stage, timeOut(stage.duel, tx.services.content.rules.tuning.duel.missedMove));
  },
  callOff(tx, match) {
    if (match.stage.kind === 'live') payStakes(tx, match, undefined);
    return close(tx, match, 'unseen');
  },
  release: returnEscrow,
  // For so long its Rematch button works.
  keptMs: 30 * DAY_MS,
};

/** Moves a match on. `answered` is as for `publish`. */
export function advance(tx: Transaction, match: SavedMatch, stage: Stage, answered?: Venue): void {
  save(tx, MATCH_GAME, { ...match, stage }, answered);
}

/** Ends a match that has no result. */
export async function close(tx: Transaction, match: SavedMatch, why: Closed['why'], answered?: Venue): Promise<void> {
  await freeDuellists(tx, match.members, match.id);
  advance(tx, match, { kind: 'closed', why }, answered);
}

/** A duel at the start of a turn. */
export function liveStage(tx: Transaction, duel: Duel): Live {
  return { kind: 'live', duel, turnBegan: tx.now, turnEnds: tx.now + tx.services.duelTurnMs };
}

/** Saves a change to a live duel, which may end its round or the match. */
export async function playOn(
  tx: Transaction,
  match: SavedMatch,
  before: Live,
  duel: Duel,
  answered?: Venue,
): Promise<void> {
  await noteRound(tx, match.members, before.duel, duel);
  if (duel.result) return advance(tx, match, await settle(tx, match, duel), answered);
  advance(tx, match, duel.round === before.duel.round ? { ...before, duel } : liveStage(tx, duel), answered);
}

/** The id of the match that the member is fighting. One that is damaged or gone does not hold them. */
export async function duelOf(tx: Transaction, memberId: string): Promise<string | undefined> {
  const { duel } = await readDuellist(tx, memberId);
  return duel && (await tx.peek(MATCH, duel))?.id;
}

export interface ShownMatch extends Shown {
  match: OpenMatch;
}

/** The match without its secret choices, which never leave the sessions. */
export async function loadMatch(scope: Scope, id: string): Promise<ShownMatch | undefined> {
  const saved = await new Transaction(scope).peek(MATCH, id);
  if (!saved) return undefined;
  const { venue, revision, stage, sightings: _, ...rest } = saved;
  const open = 'duel' in stage ? { ...stage, duel: openView(stage.duel) } : stage;
  return { kind: MATCH, id, match: { ...rest, stage: open }, venue, revision };
}
