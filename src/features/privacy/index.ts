import { declared, type Feature } from '../../core/feature.ts';
import { PRESENCE, reviewDepartures } from './departures.ts';
import { ERASURE, finishErasure } from './member-data.ts';

export { listenToServers, servedBy } from './departures.ts';
export { eraseQuestion, exportNotice, PRIVACY_PRESSES, policyNotice } from './presses.ts';

/** Export and erasure: of a member who asks, and of a server that has removed the bot. */
export const PRIVACY: Feature = {
  documents: [
    declared(ERASURE, { deadline: finishErasure }),
    declared(PRESENCE),
    // Format 1 wrote one for each server that the bot did not see, even if it had never been there. They prove nothing.
    declared({ name: 'departure', isGlobal: true }, { upgrade: () => undefined }),
  ],
  jobs: [
    {
      name: 'departures',
      everyMs: 10 * 60 * 1000,
      begin:
        ({ services, frontend, log }, stopping) =>
        () =>
          reviewDepartures(services, frontend, log, stopping),
    },
  ],
};
