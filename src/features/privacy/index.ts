import { declared, type Feature } from '../../core/feature.ts';
import { PRESENCE, reviewDepartures } from './departures.ts';
import { ERASURE, finishErasure } from './member-data.ts';

export { listenToServers, servedBy } from './departures.ts';
export { repeatErasures } from './member-data.ts';
export { eraseQuestion, exportNotice, PRIVACY_PRESSES, policyNotice } from './presses.ts';

/** Export and erasure: of a member who asks, and of a server that has removed the bot. */
export const PRIVACY: Feature = {
  documents: [
    declared(ERASURE, { deadline: finishErasure, isUrgent: true, followsClock: true }),
    declared(PRESENCE),
    // Format 1 noted every server that the bot could not see as departed, even if it had never been there.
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
