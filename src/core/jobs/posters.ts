import { DOOR, openDoor } from '../../features/door/door.ts';
import { announcementPoster, doorPoster } from '../../features/door/posters.ts';
import { loadMatch, MATCH } from '../../features/duels/matches.ts';
import { matchMessage } from '../../features/duels/screens/match.ts';
import { loadRaid, RAID } from '../../features/raids/raids.ts';
import { raidMessage } from '../../features/raids/screens/message.ts';
import { ANNOUNCEMENT } from '../../features/settings/announcements.ts';
import { CALL } from '../../features/tournaments/calls.ts';
import { callPoster, tournamentPoster } from '../../features/tournaments/posters.ts';
import { TOURNAMENT } from '../../features/tournaments/tournaments.ts';
import type { Message } from '../../platform/chat/message.ts';
import { loadOwnMessage, OWN_MESSAGE } from '../public/own-messages.ts';
import { markPosted, type Posting, type Shown } from '../public/postings.ts';
import type { Viewer } from '../screens/studio.ts';
import { notice } from '../screens/style.ts';
import type { Scope } from '../services.ts';

/** A posting's newest state, ready for the outbox to send. */
export interface Poster {
  shown: Shown;
  draw(viewer: Viewer): Promise<Message>;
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
      draw: (viewer) => matchMessage(viewer, shown.match),
      isWorthPosting: shown.match.stage.kind !== 'closed',
    }
  );
}

async function raidPoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const shown = await loadRaid(scope, id);
  return shown && { shown, draw: (viewer) => raidMessage(viewer, shown), isWorthPosting: shown.isNews };
}

/** It is drawn only once its member is erased. */
async function ownMessagePoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const shown = await loadOwnMessage(scope, id);
  return shown && { shown, draw: async (viewer) => notice(viewer, 'privacy-message-cleared'), isWorthPosting: false };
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
