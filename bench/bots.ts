import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { folderWith, projectRoot } from '../test/support/cli.ts';
import { blocksIn } from '../test/support/manual.ts';
import { arena } from './arenas.ts';
import { report } from './report.ts';

const starter = (name) => readFileSync(join(projectRoot, 'configs', 'bots', name));
const folder = folderWith({
  'starter.mjs': starter('whist.mjs'),
  'starter.py': starter('whist.py'),
  'carlo.ts': blocksIn(join('docs', 'kit.md'), 'ts')[0],
});

/** The time of the whole command for each of a bot's moves, so that the host's share counts too. */
function costOfMove(bot) {
  const games = 1000;
  const records = folderWith();
  const flags = ['--workers', '1', '--records', records];
  const { seconds, entrants } = arena(
    'whist',
    `${join(folder, bot)},legal,legal,legal`,
    games,
    ...flags,
  );
  if (entrants[0].faults > 0) throw new Error(entrants[0].firstFault);
  const cards = readdirSync(records)
    .flatMap((name) => JSON.parse(readFileSync(join(records, name), 'utf8')).deals)
    .flatMap(({ plays }) => plays);
  return (1000 * seconds) / (cards.length / 4);
}

const rounds = [1, 2, 3].map(() => ['starter.mjs', 'starter.py'].map(costOfMove));
const [ofModule, ofPython] = [0, 1].map((bot) => median(rounds.map((round) => round[bot])));
report('a move of the JavaScript starter', ofModule, 'ms');
report('  of the Python starter', ofPython, 'ms');
report('  Python against JavaScript', ofPython / ofModule, 'times', { under: 1.5 });

const { entrants, difference } = arena(
  'whist',
  `${join(folder, 'carlo.ts')},smart,smart,smart`,
  1000,
);
report("the manual's Monte Carlo bot wins against three smart", 100 * entrants[0].winRate, '%');
report('  its lead over one of them', 100 * difference.winRate, 'points');
report('  the least that the interval allows', 100 * difference.interval[0], 'points', {
  atLeast: 0.1,
});
report('  a move takes', entrants[0].msPerMove, 'ms');
