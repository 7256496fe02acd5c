// `npm run bench [-- name…]`: measures the product against its targets, and fails on a miss.
import { cpus } from 'node:os';
import { runBundled } from './bundled.ts';

const BENCHMARKS = [
  'smart',
  'hints',
  'saves',
  'readers',
  'editor',
  'home',
  'hindsight',
  'memory',
  'friends',
  'arena',
  'bots',
  'statistics',
  'tournament',
  'confinement',
  'solver',
  'puzzles',
  'experts',
  'partnership',
  'conventions',
  'ohHell',
  'german',
  'levels',
  'review',
  'coach',
  'doubleDummy',
  'solvingPair',
];
/** These run searches and solvers, which are far slower under tsx than they ship. */
const BUNDLED = [
  'partnership',
  'ohHell',
  'ohHellTraining',
  'german',
  'conventions',
  'coach',
  'doubleDummy',
  'solvingPair',
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;
console.log(`Node.js ${process.version}, ${cpus().length} cores, ${cpus()[0].model}`);
for (const name of chosen) {
  if (![...BENCHMARKS, ...BUNDLED].includes(name))
    throw new Error(`Choose from ${BENCHMARKS.join(', ')}.`);
  console.log(`\n${name}`);
  if (BUNDLED.includes(name)) runBundled(name);
  else await import(`./${name}.ts`);
}
