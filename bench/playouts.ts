import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { median, quantile } from 'simple-statistics';
import { anyDeals, DEALS, NEED, PASSES } from './playouts.loop.ts';
import { report } from './report.ts';

const ROUNDS = 31;

/**
 * Starts the loop as it ships: bundled, in a worker without tsx. Under tsx each use of an import
 * goes through a getter, and each use of a typed array checks that its buffer is not detached.
 */
function startWorker(folder) {
  const outfile = join(folder, 'playouts.cjs');
  const entryPoints = [fileURLToPath(new URL('playouts.loop.ts', import.meta.url))];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node', target: 'node20' });
  return new Worker(outfile, { execArgv: [] });
}

async function runTypeScript(worker) {
  worker.postMessage('run');
  const [result] = await once(worker, 'message');
  return result;
}

function runCpp(program, deals) {
  const numbers = deals.flatMap(({ start, styles }) => [
    ...[start.trump, start.toPlay, start.ruleBreakers],
    ...start.hands,
    ...styles,
  ]);
  const input = [PASSES, NEED, deals.length, ...numbers].join(' ');
  const [checksum, seconds] = execFileSync(program, { input }).toString().split(' ').map(Number);
  return { checksum, seconds };
}

async function compare(compiler, folder, worker) {
  const program = join(folder, 'playouts');
  const source = fileURLToPath(new URL('playouts.cpp', import.meta.url));
  // A fused multiply-add rounds differently from JavaScript, and would break ties differently.
  execFileSync(compiler, ['-std=c++17', '-O2', '-ffp-contract=off', '-o', program, source]);

  const deals = anyDeals();
  // Taking turns, and then medians, evens out the warm-up and the machine's other work.
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const [ours, theirs] = [await runTypeScript(worker), runCpp(program, deals)];
    if (ours.checksum !== theirs.checksum) {
      throw new Error('The two loops played differently: bring playouts.cpp up to date.');
    }
    rounds.push({
      ours: (DEALS * PASSES) / ours.seconds,
      theirs: (DEALS * PASSES) / theirs.seconds,
    });
  }
  const typical = (figure) => median(rounds.map(figure));
  report(
    'playouts of whole deals, TypeScript',
    typical(({ ours }) => ours),
    'a second',
  );
  report(
    'the same playouts, C++ at -O2',
    typical(({ theirs }) => theirs),
    'a second',
  );
  const ratios = rounds.map(({ ours, theirs }) => ours / theirs);
  report('TypeScript against C++', median(ratios), 'times', { atLeast: 0.6 });
  report('  lower quartile of the rounds', quantile(ratios, 0.25), 'times');
  report('  upper quartile of the rounds', quantile(ratios, 0.75), 'times');
}

const compiler = ['c++', 'g++', 'clang++'].find((name) => !spawnSync(name, ['--version']).error);
if (compiler) {
  const folder = mkdtempSync(join(tmpdir(), 'whist-playouts-'));
  const worker = startWorker(folder);
  try {
    await compare(compiler, folder, worker);
  } finally {
    await worker.terminate();
    rmSync(folder, { recursive: true });
  }
} else {
  console.log('  Skipped: there is no C++ compiler (c++, g++ or clang++) on the PATH.');
}
