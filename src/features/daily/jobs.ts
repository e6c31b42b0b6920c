import type { Services } from '../../core/services.ts';
import { prepareDailies } from './days.ts';

export const DAILY_MAPS_MS = 30_000;

/** A pass that makes today's and tomorrow's dungeons ahead of any press. The first does nothing, to leave the start alone. */
export function dailyMapsPass(services: Services): () => Promise<void> {
  let isFirst = true;
  return async () => {
    if (!isFirst) await prepareDailies(services);
    isFirst = false;
  };
}
