import { Worker } from 'node:worker_threads';

/** Little of what such a thread makes outlives one job, so a larger heap would only hold garbage. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 2 };

/** A thread that stays, for many small jobs. Its script answers each buffer with one message, in order. */
export class Thread<Answer> {
  readonly #script: URL;
  readonly #waiting: { resolve(answer: Answer): void; reject(error: unknown): void }[] = [];
  #worker: Worker | undefined;

  constructor(script: URL) {
    this.#script = script;
  }

  /** The buffer moves to the thread. If that fails, the jobs in hand are rejected and the next gets a new thread. */
  ask(buffer: ArrayBuffer): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#start();
      this.#worker.postMessage(buffer, [buffer]);
      if (this.#waiting.push({ resolve, reject }) === 1) this.#worker.ref();
    });
  }

  #start(): Worker {
    const worker = new Worker(this.#script, { resourceLimits: RESOURCE_LIMITS });
    let failure: unknown = new Error('A thread ended before it had answered');
    worker.on('message', (answer: Answer) => {
      this.#waiting.shift()?.resolve(answer);
      if (this.#waiting.length === 0) worker.unref();
    });
    worker.on('error', (error) => {
      failure = error;
    });
    worker.on('exit', () => {
      this.#worker = undefined;
      for (const { reject } of this.#waiting.splice(0)) reject(failure);
    });
    return worker;
  }
}
