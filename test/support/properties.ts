import fastCheck from 'fast-check';
import { isFull } from './breadth.ts';

// A fixed seed, so that a failure shows on every run and every machine.
fastCheck.configureGlobal({ seed: 30006 });

/** fast-check, which tries only the first quarter of a property's cases unless the run is `full`. */
export const fc = {
  ...fastCheck,
  /** For a test that needs all its cases, to meet every kind of something. */
  assertAll: fastCheck.assert,
  assert: (property, { numRuns = 100, ...options } = {}) =>
    fastCheck.assert(property, { ...options, numRuns: isFull ? numRuns : Math.ceil(numRuns / 4) }),
};
