import type { Frontend, Log } from '../chat/frontend.ts';
import type { Lanes } from '../chat/lanes.ts';
import type { Services } from '../sessions/services.ts';
import type { Studio } from '../views/studio.ts';

export interface JobContext {
  services: Services;
  frontend: Frontend;
  studio: Studio;
  lanes: Lanes;
  log: Log;
}
