import { declared, type Feature } from '../../core/feature.ts';
import { ANNOUNCEMENT, announcementDeadline, announcementPoster } from './announcements.ts';
import { reportTrouble, turnAway } from './guards.ts';

export { SETTINGS_PRESSES, showSettings } from './presses.ts';

/** What members and managers choose, and the announcement of each daily. */
export const SETTINGS: Feature = {
  documents: [
    declared(ANNOUNCEMENT, { deadline: announcementDeadline, followsClock: true, poster: announcementPoster }),
  ],
  turnAway,
  postscript: reportTrouble,
};
