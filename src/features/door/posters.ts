import type { Poster } from '../../core/jobs/posters.ts';
import type { Scope } from '../../core/services.ts';
import { loadDueAnnouncement, markRefused, markTried } from '../settings/announcements.ts';
import { closeDoor, loadDoor } from './door.ts';
import { announcementMessage } from './screens/announcement.ts';
import { doorPanel } from './screens/door.ts';

export async function doorPoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const shown = await loadDoor(scope, id);
  return (
    shown && {
      shown,
      draw: async (viewer) => doorPanel(viewer, shown.wins),
      isWorthPosting: false,
      onDeleted: () => closeDoor(scope, shown),
    }
  );
}

export async function announcementPoster(scope: Scope): Promise<Poster | undefined> {
  const shown = await loadDueAnnouncement(scope);
  return (
    shown && {
      shown,
      async draw(viewer) {
        await markTried(scope, shown);
        return { ...announcementMessage(viewer, shown), nonce: `${shown.day.toString(36)}-${scope.guildId}` };
      },
      isWorthPosting: true,
      onRefused: (why) => markRefused(scope, shown, why),
    }
  );
}
