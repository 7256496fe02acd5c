import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { chunk, median } from 'simple-statistics';
import { projectRoot } from '../test/support/cli.ts';
import { report } from './report.ts';

const MB = 2 ** 20;

/** Runs a command line with `--json`, and reports whether its resident memory grows. */
export function reportResident(title, line, leastGames, cwd) {
  const [command, ...args] = `${line} --seed bench --json`.split(' ');
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [
      ...['--require', join(import.meta.dirname, 'sampleMemory.cjs')],
      join(projectRoot, 'dist', `${command}.cjs`),
      ...args,
    ],
    { encoding: 'utf8', cwd },
  );
  const samples = stderr.match(/^\d+$/gm).map((bytes) => bytes / MB);
  const quarters = chunk(samples, Math.ceil(samples.length / 4)).map((each) => median(each));
  report(title, JSON.parse(stdout).games, '', { atLeast: leastGames });
  report('  in', samples.length, 's');
  quarters.forEach((each, index) => report(`  resident in quarter ${index + 1}`, each, 'MB'));
  report('  growth from the second to the last', quarters[3] - quarters[1], 'MB', { under: 10 });
}
