import { constants } from 'node:os';

/** @type {Set<() => void>} */
const cleanUps = new Set();

// Newest first, so that a server ends before the folder it writes to is removed.
process.on('exit', () => [...cleanUps].reverse().forEach((cleanUp) => cleanUp()));

// Left to itself, Node.js dies of these signals without an exit event.
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/**
 * Runs a synchronous clean-up once: when the returned function is called, or else at exit.
 * @param {() => void} cleanUp
 */
export function atExit(cleanUp) {
  const once = () => {
    if (cleanUps.delete(once)) cleanUp();
  };
  cleanUps.add(once);
  return once;
}
