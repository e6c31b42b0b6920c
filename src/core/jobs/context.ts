import type { Frontend, Log } from '../../platform/chat/frontend.ts';
import type { Lanes } from '../../platform/chat/lanes.ts';
import type { Studio } from '../screens/studio.ts';
import type { Services } from '../services.ts';

export interface JobContext {
  services: Services;
  frontend: Frontend;
  studio: Studio;
  lanes: Lanes;
  log: Log;
}
