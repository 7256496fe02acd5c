import { existsSync, readFileSync } from 'node:fs';
import { Unavailable } from '../setup/Unavailable.js';

/** @typedef {{ passed: number, failed: number, skipped: number, whySkipped?: string }} Tally */

/** The tally of one thing that went right. */
export const SUCCESS = { passed: 1, failed: 0, skipped: 0 };

/**
 * Prints why something went wrong and counts it as one failure.
 * @param {unknown} reason
 * @returns {Tally}
 */
export function failure(reason) {
  console.error(reason instanceof Error ? reason.message : reason);
  return { passed: 0, failed: 1, skipped: 0 };
}

/**
 * Counts a stage that this machine cannot run as skipped, and any other error as a failure.
 * @param {unknown} reason
 * @returns {Tally}
 */
export function skipOrFailure(reason) {
  if (!(reason instanceof Unavailable)) return failure(reason);
  console.log('Skipped.');
  return { passed: 0, failed: 0, skipped: 1, whySkipped: reason.message };
}

/**
 * Adds tallies up.
 * @param {Tally[]} tallies
 * @returns {Tally}
 */
export function sum(tallies) {
  /** @param {keyof Tally} outcome */
  const count = (outcome) => tallies.reduce((total, tally) => total + tally[outcome], 0);
  return { passed: count('passed'), failed: count('failed'), skipped: count('skipped') };
}

/**
 * Tells whether anything ran at all.
 * @param {Tally} tally
 */
export function hasRun({ passed, failed }) {
  return passed + failed > 0;
}

/**
 * Words the outcome of one stage.
 * @param {Tally} tally
 */
export function summarise({ failed, whySkipped }) {
  if (whySkipped) return `SKIPPED. ${whySkipped}`;
  return failed > 0 ? `FAILED (${failed})` : 'ok';
}

/**
 * Words a tally as the last line of a run.
 * @param {Tally} tally
 */
export function describeTally({ passed, failed, skipped }) {
  return `${skipped > 0 ? `Skipped: ${skipped}\n` : ''}${passed} passed, ${failed} failed`;
}

/**
 * Waits for a suite and reads what it reported; an exit code alone cannot tell a crash from a pass.
 * @param {Promise<unknown>} suite
 * @param {string} tallyFile
 * @returns {Promise<Tally>}
 */
export async function collectTally(suite, tallyFile) {
  const error = await suite.then(
    () => undefined,
    (reason) => reason,
  );
  if (!existsSync(tallyFile)) return failure(error ?? 'The suite ended without a result.');
  const tally = JSON.parse(readFileSync(tallyFile, 'utf8'));
  return error && tally.failed === 0 ? sum([tally, failure(error)]) : tally;
}
