import { declared, type Feature } from '../../core/feature.ts';
import { deadlineOf } from '../../core/public/timed-game.ts';
import type { AdventureHooks } from '../adventure/index.ts';
import { NEW_RAID } from './controls.ts';
import { forgetRaider } from './party.ts';
import { markSpoils, SPOILS, spoilsDeadline } from './pay.ts';
import { raidInProgress, raidPoster } from './presses.ts';
import { CHANNEL_RAID, RAID, RAID_GAME } from './raids.ts';
import { raiderOf } from './rules/raid.ts';

export { paintRaid, type RaidScene, raidScene } from './picture/scene.ts';
export { callBoss, RAID_PRESSES } from './presses.ts';
export { beginRaid, chooseInRaid, joinRaid, openRaidView } from './rules/raid.ts';

/** A boss that a whole channel fights together. */
export const RAIDS: Feature & AdventureHooks = {
  documents: [
    declared(RAID, {
      deadline: deadlineOf(RAID_GAME),
      isUrgent: true,
      followsClock: true,
      poster: raidPoster,
      personal: {
        partOf: ({ raid }, memberId) => ({ boss: raid.boss, result: raid.result, you: raiderOf(raid, memberId) }),
        forget: forgetRaider,
      },
    }),
    declared(CHANNEL_RAID),
    declared(SPOILS, { deadline: spoilsDeadline, personal: 'all' }),
  ],
  beforeErasure: markSpoils,
  postingControls: [NEW_RAID],
  timedFight: raidInProgress,
};
