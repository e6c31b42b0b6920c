/**
 * Asks at most once in `keptMs`, however many callers there are, and rejects if the answer takes over `patienceMs`.
 * A failure is kept like any other answer.
 */
export function cached<T>(ask: () => Promise<T>, limits: { keptMs: number; patienceMs: number }): () => Promise<T> {
  let latest: Promise<T> | undefined;
  return () => {
    latest ??= new Promise<T>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No answer in ${limits.patienceMs} ms`)), limits.patienceMs);
      ask()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    }).finally(() => {
      setTimeout(() => {
        latest = undefined;
      }, limits.keptMs).unref();
    });
    return latest;
  };
}
