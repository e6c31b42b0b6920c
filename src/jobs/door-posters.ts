import { closeDoor, loadDoor } from '../sessions/door/door.ts';
import type { Scope } from '../sessions/services.ts';
import { loadDueAnnouncement, markRefused, markTried } from '../sessions/settings/announcements.ts';
import { announcementMessage } from '../views/door/announcement.ts';
import { doorPanel } from '../views/door/door.ts';
import type { Poster } from './posters.ts';

export async function doorPoster(scope: Scope, id: string): Promise<Poster | undefined> {
  const shown = await loadDoor(scope, id);
  return (
    shown && {
      shown,
      draw: async (kit) => doorPanel(kit, shown.wins),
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
      async draw(kit) {
        await markTried(scope, shown);
        return { ...announcementMessage(kit, shown), nonce: `${shown.day.toString(36)}-${scope.guildId}` };
      },
      isWorthPosting: true,
      onRefused: (why) => markRefused(scope, shown, why),
    }
  );
}
