import type { Log } from '../chat/frontend.ts';

export interface Poller {
  /** Waits for the pass that is under way. */
  stop(): Promise<void>;
}

/** Runs `pass` again and again, with a pause between. A new failure is logged, and the next pass tries again. */
export function poll(name: string, pauseMs: number, log: Log, pass: () => Promise<void>): Poller {
  let isStopped = false;
  let timer: NodeJS.Timeout | undefined;
  let current: Promise<void>;
  let lastFailure: string | undefined;

  async function run(): Promise<void> {
    try {
      await pass();
      lastFailure = undefined;
    } catch (err) {
      // An outage would otherwise fill the log, perhaps on the very disk that is full.
      if (String(err) !== lastFailure) log.error({ job: name, err }, 'A job failed');
      lastFailure = String(err);
    }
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
