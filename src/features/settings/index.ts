import { declared, type Feature } from '../../core/feature.ts';
import { announcementDeadline, announcementPoster, ANNOUNCEMENT } from './announcements.ts';
import { reportTrouble, turnAway } from './guards.ts';

/** What members and managers choose, and the announcement of each daily. */
export const SETTINGS: Feature = {
  documents: [declared(ANNOUNCEMENT, { deadline: announcementDeadline, poster: announcementPoster })],
  turnAway,
  postscript: reportTrouble,
};
