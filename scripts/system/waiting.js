import { setTimeout as sleep } from 'node:timers/promises';

const POLL_INTERVAL_MS = 100;

/**
 * Asks until the answer is truthy and returns it, or fails naming what it waited for.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<NonNullable<T>>}
 */
export async function waitFor(what, ask, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;
  do {
    const answer = await ask();
    if (answer) return answer;
    await sleep(POLL_INTERVAL_MS);
  } while (Date.now() < deadline);
  throw new Error(`Gave up waiting for ${what} after ${timeoutMs / 1000} s.`);
}

/**
 * Rejects when the work has not settled in time; stopping the work is up to the caller.
 * @template T
 * @param {Promise<T>} work
 * @param {number} timeoutMs
 * @returns {Promise<T>}
 */
export function withDeadline(work, timeoutMs) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(`Not finished after ${timeoutMs / 1000} s.`));
    const timer = setTimeout(giveUp, timeoutMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
