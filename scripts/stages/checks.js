import { npm } from '../system/processes.js';
import { withDeadline } from '../system/waiting.js';
import { failure, SUCCESS, sum } from './tally.js';

const CHECKS = ['lint', 'types', 'imports'];
const DEADLINE_MS = 10 * 60_000;

/** Runs the static checks, each of which counts as one test. */
export async function runChecks() {
  const tallies = [];
  for (const script of CHECKS) {
    console.log(`npm run ${script}`);
    const check = withDeadline(npm(['run', '--silent', script]), DEADLINE_MS);
    tallies.push(await check.then(() => SUCCESS, failure));
  }
  return sum(tallies);
}
