/**
 * Calls `windUp` on Ctrl+C, on a request to end, or when the terminal closes, so that a command
 * can keep its work. A second Ctrl+C ends it at once.
 */
export function onInterruption(windUp: () => void): void {
  process.once('SIGINT', windUp);
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) {
    // A closing terminal hangs up more than once.
    process.on(signal, () => {
      process.once('exit', () => dieOf(signal));
      windUp();
    });
  }
}

/** Whoever sent a signal expects to see the process die of it. Windows has no such death. */
function dieOf(signal: NodeJS.Signals): void {
  if (process.platform !== 'win32') process.removeAllListeners(signal).kill(process.pid, signal);
}
