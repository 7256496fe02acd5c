import { errors } from 'playwright-core';

/** Each attempt waits longer than the last, so that a busy machine gets there in the end. */
const TIMEOUTS_MS = [3_000, 6_000, 12_000, 24_000, 24_000];

/** Starts an interaction over whenever it times out, as menus and pickers close unasked. */
export async function retry(
  attempt: (briefly: { timeout: number }) => Promise<void>,
): Promise<void> {
  let lastTimeout: unknown;
  for (const timeout of TIMEOUTS_MS) {
    try {
      return await attempt({ timeout });
    } catch (error) {
      if (!(error instanceof errors.TimeoutError)) throw error;
      lastTimeout = error;
    }
  }
  throw lastTimeout;
}
