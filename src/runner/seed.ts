import { randomInt } from 'node:crypto';

/** A seed that nobody chose, short enough to read out and type again. */
export function freshSeed(): string {
  return String(randomInt(100_000_000, 1_000_000_000));
}
