import { declared, type Feature } from '../../core/feature.ts';
import { RECORD_BOARD, reviewRecords, RECORD } from './records.ts';
import { RECORD_MODE } from './mode.ts';
import type { AdventureHooks } from '../adventure/hooks.ts';
import { upgradeRecord } from './upgrade.ts';

/** The fewest turns on each map, and the route that each took. */
export const RECORDS: Feature & AdventureHooks = {
  documents: [
    declared(RECORD, { personal: 'all', upgrade: upgradeRecord }),
    declared(RECORD_BOARD, { deadline: reviewRecords }),
  ],
  modes: [RECORD_MODE],
};
