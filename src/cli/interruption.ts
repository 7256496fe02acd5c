/**
 * Calls `windUp` on Ctrl+C, on a request to end, or when the terminal closes, so that a command
 * can keep its work. A second Ctrl+C ends it at once.
 */
export function onInterruption(windUp: () => void): void {
  process.once('SIGINT', windUp);
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) {
    // A closing terminal hangs up more than once.
    process.on(signal, () => {
      dieAtExit(signal);
      windUp();
    });
  }
}

/** Whoever sent a signal expects to see the process die of it. Windows has no such death. */
export function dieAtExit(signal: NodeJS.Signals): void {
  if (process.platform === 'win32') return;
  process.once('exit', () => process.removeAllListeners(signal).kill(process.pid, signal));
}
