import type { Rules } from '../game/rules.ts';
import type { Check, CheckOrder } from './check.ts';
import type { Legend } from './reading.ts';

const CHECKS_PER_SERVER = 2;

export const CHECK_WORKER = new URL('./check-worker.js', import.meta.url);
export const CHECK_LIMITS = { running: 2, waiting: 16, milliseconds: 60_000, heapMegabytes: 256 };

/** Whatever runs `CHECK_WORKER` under `CHECK_LIMITS`. */
export interface CheckRunner {
  run(order: CheckOrder): Promise<{ latest: Check | undefined; stoppedBy?: 'time' | 'memory' } | 'busy'>;
}

export type MapChecker = (guildId: string, bytes: Uint8Array, legend: Legend) => Promise<Check | 'busy'>;

/** Checks files off the event loop, and lets no one server take all the threads' time. */
export function createChecker(runner: CheckRunner, rules: Rules): MapChecker {
  const running: string[] = [];
  return async (guildId, bytes, legend) => {
    if (running.filter((each) => each === guildId).length >= CHECKS_PER_SERVER) return 'busy';
    running.push(guildId);
    try {
      const result = await runner.run({ bytes, legend, rules });
      if (result === 'busy') return result;
      const check = result.latest ?? { verdict: 'invalid', questions: [], problems: [] };
      if (!result.stoppedBy) return check;
      return {
        ...check,
        problems: [{ severity: 'error', code: `check-${result.stoppedBy}`, values: {} }, ...check.problems],
      };
    } finally {
      running.splice(running.indexOf(guildId), 1);
    }
  };
}
