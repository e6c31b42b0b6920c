import { z } from 'zod';
import { type DocumentKind, SET_ASIDE, splitKey } from '../../core/documents.ts';
import { PREFERENCES } from '../../core/preferences.ts';
import { forgetOwnMessage, OWN_MESSAGE } from '../../core/public/own-messages.ts';
import type { Transaction } from '../../core/transaction.ts';
import { PLAYER } from '../adventure/players.ts';
import { RUN } from '../adventure/runs.ts';
import { DIARY } from '../daily/diary.ts';
import { DAILY_RUN } from '../daily/modes.ts';
import { DOOR, forgetAtDoor } from '../door/door.ts';
import { DUELLIST } from '../duels/duellists.ts';
import { forgetInDuellist, forgetInMatch, forgetInSpar } from '../duels/forgetting.ts';
import { MATCH } from '../duels/matches.ts';
import { SEATS } from '../duels/rules/duel.ts';
import { SPAR } from '../duels/sparring.ts';
import { forgetRaider } from '../raids/party.ts';
import { SPOILS } from '../raids/pay.ts';
import { RAID } from '../raids/raids.ts';
import { raiderOf } from '../raids/rules/raid.ts';
import { RECORD } from '../records/records.ts';
import { forgetInTournament } from '../tournaments/forgetting.ts';
import { seedOf } from '../tournaments/rules/tournament.ts';
import { TOURNAMENT } from '../tournaments/tournaments.ts';
import { closeDraft, DRAFT, UPLOAD } from '../uploads/drafts.ts';

/** How a kind of document that names members is exported and erased. */
export interface Personal<T = unknown> {
  kind: DocumentKind<T>;
  /** What in it is about the member. With none, all of it is. */
  partOf?(body: T, memberId: string): unknown;
  /** Takes the member out of it. With none, it is deleted. */
  forget?(tx: Transaction, id: string, memberId: string): Promise<void>;
}

function personal<T>(kind: DocumentKind<T>, ways: Omit<Personal<T>, 'kind'> = {}): [string, Personal] {
  return [kind.name, { kind, ...ways }];
}

/** How the first release set a damaged run aside. None is written any more. */
const UNREADABLE_RUN: DocumentKind<unknown> = { name: 'unreadable-run', schema: z.unknown(), tags: () => [] };

/** Every kind of document that carries a member's tag. */
const KINDS = new Map([
  personal(PLAYER),
  personal(PREFERENCES),
  personal(RUN),
  personal(DAILY_RUN),
  personal(UNREADABLE_RUN),
  personal(SET_ASIDE, {
    // In a damaged document that members share, there is no telling which part is whose.
    partOf: ({ key, body, at }): unknown => {
      const { kind } = splitKey(key);
      return { kind, at, body: personalKind(kind).partOf ? 'unreadable' : body };
    },
  }),
  personal(DIARY),
  personal(RECORD),
  personal(SPOILS),
  personal(UPLOAD),
  personal(OWN_MESSAGE, { forget: forgetOwnMessage }),
  personal(DRAFT, { forget: closeDraft }),
  personal(DUELLIST, {
    partOf: (duellist, id) =>
      duellist.memberId === id ? duellist : { metYou: duellist.met[id], notifiedYouAt: duellist.pinged[id] },
    forget: forgetInDuellist,
  }),
  personal(SPAR, {
    partOf: ({ memberId, duel, ghost }, id) => ({
      yourSide: memberId === id ? duel.sides[0] : undefined,
      yourGhost: ghost?.memberId === id ? ghost : undefined,
    }),
    forget: forgetInSpar,
  }),
  personal(MATCH, {
    partOf({ members, names, mode, stake, stage }, id) {
      const seat = SEATS.find((each) => members[each] === id) ?? 0;
      const duel = 'duel' in stage ? { ...stage.duel, sides: undefined, yourSide: stage.duel.sides[seat] } : undefined;
      return { members, yourName: names?.[seat], mode, stake, stage: { ...stage, duel } };
    },
    forget: forgetInMatch,
  }),
  personal(RAID, {
    partOf: ({ raid }, id) => ({ boss: raid.boss, result: raid.result, you: raiderOf(raid, id) }),
    forget: forgetRaider,
  }),
  personal(TOURNAMENT, {
    partOf({ phase }, id) {
      if (phase.kind === 'called-off') return phase;
      const seed = seedOf(phase, id) ?? -1;
      const bouts = (phase.kind === 'drawn' ? phase.tiers.flat() : []).flatMap(({ seeds, duel }) =>
        SEATS.filter((seat) => seeds[seat] === seed).map((seat) => ({
          seat,
          result: duel?.result,
          yourSide: duel?.sides[seat],
        })),
      );
      return { you: phase.entrants[seed], bouts };
    },
    forget: forgetInTournament,
  }),
  personal(DOOR, {
    partOf: ({ wins }, id) => wins.filter(({ memberId }) => memberId === id),
    forget: forgetAtDoor,
  }),
]);

export function personalKind(name: string): Personal {
  const found = KINDS.get(name);
  if (!found) throw new Error(`A ${name} names a member, and nothing says how to export or erase it`);
  return found;
}
