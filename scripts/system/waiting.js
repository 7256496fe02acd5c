import { setTimeout as sleep } from 'node:timers/promises';

const POLL_INTERVAL_MS = 100;
const USUAL_WAIT_MS = 60_000;

/**
 * Asks until the answer is truthy and returns it, or fails naming what it waited for.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<NonNullable<T>>}
 */
export async function waitFor(what, ask, timeoutMs = USUAL_WAIT_MS) {
  const deadline = Date.now() + timeoutMs;
  do {
    const answer = await ask();
    if (answer) return answer;
    await sleep(POLL_INTERVAL_MS);
  } while (Date.now() < deadline);
  throw gaveUp(what, timeoutMs);
}

/**
 * Fails naming what it waited for, unless the work settles in time. It does not stop the work.
 * @template T
 * @param {string} what
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function withDeadline(what, work, timeoutMs = USUAL_WAIT_MS) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(gaveUp(what, timeoutMs)), timeoutMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * @param {string} what
 * @param {number} timeoutMs
 */
function gaveUp(what, timeoutMs) {
  return new Error(`Gave up waiting for ${what} after ${timeoutMs / 1000} s.`);
}
