import { errors } from 'playwright-core';

/** How long one attempt waits for something that may never come without starting over. */
export const BRIEFLY = { timeout: 4_000 };

const PATIENCE_MS = 60_000;

/** Starts an interaction over whenever it times out, as menus and pickers close unasked. */
export async function retry(attempt: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof errors.TimeoutError) || Date.now() > deadline) throw error;
    }
  }
}
