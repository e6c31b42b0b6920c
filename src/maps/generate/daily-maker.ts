import type { Rules } from '../../engine/rules.ts';
import type { DailyDungeon } from './daily.ts';

export const DAILY_WORKER = new URL('./daily-worker.js', import.meta.url);
export const DAILY_LIMITS = { running: 1, waiting: 4, milliseconds: 120_000, heapMegabytes: 256 };

export interface DailyOrder {
  day: string;
  seed: string;
  rules: Rules;
}

/** Whatever runs `DAILY_WORKER` under `DAILY_LIMITS`. */
interface DailyRunner {
  run(order: DailyOrder): Promise<{ latest: DailyDungeon | undefined; stoppedBy?: string } | 'busy'>;
}

export type DailyMaker = (day: string, seed: string) => Promise<DailyDungeon>;

/** Generates a day's dungeon off the event loop. All who ask while it is being made share the one thread. */
export function createDailyMaker(runner: DailyRunner, rules: Rules): DailyMaker {
  const making = new Map<string, Promise<DailyDungeon>>();

  async function make(day: string, seed: string): Promise<DailyDungeon> {
    const result = await runner.run({ day, seed, rules });
    if (result !== 'busy' && result.latest) return result.latest;
    throw new Error(`The dungeon of ${day} could not be made: ${result === 'busy' ? result : result.stoppedBy}`);
  }

  return (day, seed) => {
    const made = making.get(day) ?? make(day, seed).finally(() => making.delete(day));
    making.set(day, made);
    return made;
  };
}
