import type { Log } from '../chat/frontend.ts';

export interface Poller {
  /** Waits for the pass that is under way. */
  stop(): Promise<void>;
}

/** Runs `pass` again and again, with a pause between. A failure is logged, and the next pass tries again. */
export function poll(name: string, pauseMs: number, log: Log, pass: () => Promise<void>): Poller {
  let isStopped = false;
  let timer: NodeJS.Timeout | undefined;
  let current: Promise<void>;

  async function run(): Promise<void> {
    await pass().catch((err: unknown) => log.error({ job: name, err }, 'A job failed'));
    if (!isStopped) timer = setTimeout(start, pauseMs);
  }

  function start(): void {
    current = run();
  }

  start();
  return {
    async stop() {
      isStopped = true;
      clearTimeout(timer);
      await current;
    },
  };
}
