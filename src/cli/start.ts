/** A request that hangs must not keep the process from ending. */
const STOP_MS = 8000;

/** Runs the game until it is told to stop, or cannot go on. It imports nothing first, so that no signal is missed. */
export async function start(): Promise<never> {
  const stopping = new AbortController();

  function stop(exitCode: number): void {
    // A failure counts even if it comes while stopping.
    process.exitCode ||= exitCode;
    if (stopping.signal.aborted) return;
    stopping.abort();
    setTimeout(() => process.exit(), STOP_MS);
  }

  process.on('SIGTERM', () => stop(0)).on('SIGINT', () => stop(0));
  try {
    const { serve } = await import('./serve.ts');
    await serve(stopping.signal, () => stop(1));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    stop(1);
  }
  // Exits outright, as discord.js may reconnect after it has been destroyed.
  process.exit();
}
