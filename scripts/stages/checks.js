import { npm } from '../system/processes.js';
import { failure, SUCCESS, sum } from './tally.js';

const CHECKS = ['lint', 'types', 'imports'];

/** Runs the static checks, each of which counts as one test. */
export async function runChecks() {
  const tallies = [];
  for (const script of CHECKS) {
    console.log(`npm run ${script}`);
    tallies.push(await npm(['run', '--silent', script]).then(() => SUCCESS, failure));
  }
  return sum(tallies);
}
