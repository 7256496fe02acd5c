import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { folderWith } from '../test/support/cli.ts';
import { arena } from './arenas.ts';
import { report } from './report.ts';

// The baseline is no built-in player, so it enters the arena as a bot.
const baseline = join(folderWith(), 'baseline.mjs');
buildSync({
  entryPoints: [join(import.meta.dirname, 'baseline.ts')],
  bundle: true,
  format: 'esm',
  outfile: baseline,
});

/** A win rate meets its target when it is within two standard errors of it, which the interval spans. */
function reportWins(title, { games, entrants: [expert] }, target) {
  const [low, high] = expert.interval;
  report(`${title}, ${games} games`, 100 * expert.winRate, `±${(50 * (high - low)).toFixed(1)} %`, {
    atLeast: target,
    slack: 50 * (high - low),
  });
}

for (const [name, player, target] of [
  ['legal', 'legal', 88],
  ['random', 'random', 83],
  ['smart', 'smart', 40],
  ['baseline', baseline, 52],
]) {
  const result = arena('whist', `expert,${player},${player},${player}`, 2000, '--bot-time', 60_000);
  reportWins(`Whist: against three ${name}`, result, target);
  report('  for each move', result.entrants[0].msPerMove, 'ms', { under: 5 });
}

for (const grid of ['3x3', '3x5']) {
  const result = arena('three-trios', 'expert,greedy', 400, '--grid', grid);
  reportWins(`Three Trios: against greedy on ${grid}`, result, 90);
  report('  for each move', result.entrants[0].msPerMove, 'ms');
}
