import { Worker } from 'node:worker_threads';

/** By default a thread lets some 50 MB of garbage pile up before it collects any. */
const YOUNG_MEGABYTES = 6;

interface WorkerLimits {
  /** Jobs that may run at once, and jobs that may wait for one of those to end. */
  running: number;
  waiting: number;
  milliseconds: number;
  heapMegabytes: number;
}

interface JobResult<Update> {
  /** The last thing that the job posted. A job that was stopped has still said how far it got. */
  latest: Update | undefined;
  stoppedBy?: 'time' | 'memory';
}

/** Runs jobs off the event loop, each in a thread of its own, so that one can be stopped without harm to the next. */
export class WorkerPool<Input, Update> {
  readonly #script: URL;
  readonly #limits: WorkerLimits;
  readonly #waiting: (() => void)[] = [];
  #running = 0;

  constructor(script: URL, limits: WorkerLimits) {
    this.#script = script;
    this.#limits = limits;
  }

  async run(input: Input): Promise<JobResult<Update> | 'busy'> {
    if (this.#running < this.#limits.running) this.#running++;
    else if (this.#waiting.length < this.#limits.waiting) await new Promise<void>((go) => this.#waiting.push(go));
    else return 'busy';
    try {
      return await this.#spawn(input);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  #spawn(workerData: Input): Promise<JobResult<Update>> {
    const { milliseconds, heapMegabytes } = this.#limits;
    return new Promise((resolve, reject) => {
      const result: JobResult<Update> = { latest: undefined };
      const worker = new Worker(this.#script, {
        workerData,
        resourceLimits: { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
      });
      const timer = setTimeout(() => {
        result.stoppedBy = 'time';
        void worker.terminate();
      }, milliseconds);
      worker.on('message', (update: Update) => {
        result.latest = update;
      });
      worker.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') result.stoppedBy = 'memory';
        else reject(error);
      });
      worker.on('exit', () => {
        clearTimeout(timer);
        resolve(result);
      });
    });
  }
}
