import { declared, type Feature, type Job } from '../../core/feature.ts';
import { type AdventureHooks, explainDamagedRun, upgradeRun } from '../adventure/index.ts';
import { markLastAttempt } from './attempts.ts';
import { SHARE_DAILY } from './controls.ts';
import { DAY, prepareDailies } from './days.ts';
import { DATED_BOARD, DIARY, pruneDiary } from './diary.ts';
import { DAILY_MODE, DAILY_RUN, PRACTICE_MODE, pruneDailyRun } from './modes.ts';

export { readOpenAttempt } from './attempts.ts';
export { loadDungeon, readDay } from './days.ts';
export { datedBoard, enterResults, readAttempt, readAttempts, weekTotal, writeAttempts } from './diary.ts';
export { DAILY_MODE } from './modes.ts';
export { DAILY_PRESSES, showDaily } from './presses.ts';
export { type DailyResult, resultOf } from './ranking.ts';

/** Makes dungeons ahead of any press. The first pass does nothing, so that the bot starts quickly. */
const PREPARE_DAILIES: Job = {
  name: 'daily',
  everyMs: 30_000,
  begin({ services }) {
    let isFirst = true;
    return async () => {
      if (!isFirst) await prepareDailies(services);
      isFirst = false;
    };
  },
};

/** One dungeon a day, the same for everyone, at which the first attempt counts. */
export const DAILY_DUNGEON: Feature & AdventureHooks = {
  documents: [
    declared(DAY, { deadline: async (tx, day) => tx.delete(DAY, day) }),
    declared(DAILY_RUN, {
      deadline: pruneDailyRun,
      personal: 'all',
      explainDamage: explainDamagedRun,
      upgrade: upgradeRun,
    }),
    declared(DIARY, { deadline: pruneDiary, personal: 'all' }),
    declared(DATED_BOARD, { deadline: async (tx, board) => tx.unrank(board) }),
  ],
  modes: [DAILY_MODE, PRACTICE_MODE],
  jobs: [PREPARE_DAILIES],
  beforeErasure: markLastAttempt,
  postingControls: [SHARE_DAILY],
};
