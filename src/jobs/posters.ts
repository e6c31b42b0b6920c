import type { Message } from '../chat/message.ts';
import { DOOR, openDoor } from '../sessions/door/door.ts';
import { loadMatch, MATCH } from '../sessions/duels/matches.ts';
import { markPosted, type Posting, type Shown } from '../sessions/postings.ts';
import { loadOwnMessage, OWN_MESSAGE } from '../sessions/privacy/messages.ts';
import { loadRaid, RAID } from '../sessions/raids/raids.ts';
import type { Scope } from '../sessions/services.ts';
import { ANNOUNCEMENT } from '../sessions/settings/announcements.ts';
import { CALL } from '../sessions/tournaments/calls.ts';
import { TOURNAMENT } from '../sessions/tournaments/tournaments.ts';
import { matchMessage } from '../views/duel/match.ts';
import { raidMessage } from '../views/raid/message.ts';
import type { Kit } from '../views/studio.ts';
import { notice } from '../views/style.ts';
import { announcementPoster, doorPoster } from './door-posters.ts';
import { callPoster, tournamentPoster } from './tournament-posters.ts';

/** A posting's newest state, ready for the outbox to send. */
export interface Poster {
  shown: Shown;
  draw(kit: Kit): Promise<Message>;
  /** Whether a new message is worth posting when there is none, or it has been deleted. */
  isWorthPosting: boolean;
  /** Called when there is no message, and none is worth posting. */
  onDeleted?(): Promise<void>;
  /** Called when the channel is gone, or refuses even plain text. The outbox does not try again. */
  onRefused?(why: 'gone' | 'forbidden'): Promise<void>;
}

async function matchPoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const shown = await loadMatch(scope, id);
  return (
    shown && {
      shown,
      draw: (kit) => matchMessage(kit, shown.match),
      isWorthPosting: shown.match.stage.kind !== 'closed',
    }
  );
}

async function raidPoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const shown = await loadRaid(scope, id);
  return shown && { shown, draw: (kit) => raidMessage(kit, shown), isWorthPosting: shown.isNews };
}

/** It is drawn only once its member is erased. */
async function ownMessagePoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const shown = await loadOwnMessage(scope, id);
  return shown && { shown, draw: async (kit) => notice(kit, 'privacy-message-cleared'), isWorthPosting: false };
}

/** How to load each kind of document that has a public message. */
export const POSTERS = new Map<string, (scope: Scope, id: string) => Promise<Poster | undefined>>([
  [MATCH.name, matchPoster],
  [DOOR.name, doorPoster],
  [OWN_MESSAGE.name, ownMessagePoster],
  [ANNOUNCEMENT.name, announcementPoster],
  [RAID.name, raidPoster],
  [TOURNAMENT.name, tournamentPoster],
  [CALL.name, callPoster],
]);

/** Records that an answer which showed `posting` did arrive, as the command would have done had it heard so. */
export async function adoptMessage(scope: Scope, kind: string, posting: Posting, messageId: string): Promise<void> {
  // A door is stored only once it has arrived.
  if (kind === DOOR.name) return openDoor(scope, { ...posting.venue, messageId });
  const poster = await POSTERS.get(kind)?.(scope, posting.id);
  if (poster) await markPosted(scope, { ...posting, kind: poster.shown.kind }, messageId);
}
