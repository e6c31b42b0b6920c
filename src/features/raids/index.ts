import { declared, type Feature } from '../../core/feature.ts';
import { CHANNEL_RAID, RAID_GAME, RAID } from './raids.ts';
import { raidInProgress, raidPoster } from './presses.ts';
import { NEW_RAID } from './controls.ts';
import { SPOILS, spoilsDeadline, markSpoils } from './pay.ts';
import { raiderOf } from './rules/raid.ts';
import type { AdventureHooks } from '../adventure/hooks.ts';
import { forgetRaider } from './party.ts';
import { deadlineOf } from '../../core/public/timed-game.ts';

/** A boss that a whole channel fights together. */
export const RAIDS: Feature & AdventureHooks = {
  documents: [
    declared(RAID, {
      deadline: deadlineOf(RAID_GAME),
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
