const TICK_MS = 100;

/**
 * Calls back after so long, counting only time in which this thread could run. A paused process, or a laptop that
 * sleeps, misses its ticks. Returns what cancels it.
 */
export function afterAwake(seconds: number, then: () => void): () => void {
  let left = seconds * 1000;
  const timer = setInterval(() => {
    if ((left -= TICK_MS) > 0) return;
    clearInterval(timer);
    then();
  }, TICK_MS);
  return () => clearInterval(timer);
}
