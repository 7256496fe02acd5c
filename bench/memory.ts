import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { savedRecord } from '../test/vscode/workbench/games.ts';
import { probedWorkbench } from './probed.ts';
import { report } from './report.ts';
import { reportResident } from './resident.ts';

const MB = 2 ** 20;
const TABLES = 20;
const NPCS = 'players=smart,legal,legal,legal';

async function longGame({ bench, probe }) {
  const cdp = await bench.page.context().newCDPSession(bench.page);
  async function heaps() {
    await cdp.send('HeapProfiler.collectGarbage');
    const { usedSize } = await cdp.send('Runtime.getHeapUsage');
    return { host: (await probe('memory')).heap / MB, window: usedSize / MB };
  }
  async function heapsAt(points) {
    const scores = bench.webview().locator('.plate .score');
    while (Math.max(...(await scores.allTextContents()).map(Number)) < points)
      await bench.page.waitForTimeout(1000);
    return heaps();
  }
  await probe('setSpeed', 'instant');
  const before = await heaps();
  await probe('openTable', 'long.properties');
  const [early, late] = [await heapsAt(100), await heapsAt(1000)];
  const { deals } = await savedRecord(bench, ({ winner }) => winner !== null);
  const saves = join(bench.globalStorage, 'games');
  const saved = statSync(join(saves, readdirSync(saves).sort().at(-1))).size / MB;
  report('cards played in a game to 1,000 points', deals.flatMap(({ plays }) => plays).length, '');
  report('  its save', saved, 'MB');
  for (const part of ['host', 'window']) {
    report(`  the ${part}'s heap before it`, before[part], 'MB');
    report('    at 100 points', early[part], 'MB');
    report('    at the end', late[part], 'MB', { under: Math.ceil(before[part] + 10) });
  }
}

async function manyTables({ bench, probe }) {
  const closed = [];
  for (const round of [1, 2, 3]) {
    const playing = await probe('openTables', { name: 'short.properties', count: TABLES });
    for (let game = 0; game < TABLES; game++)
      await savedRecord(bench, ({ winner }) => winner !== null, game);
    closed.push(await probe('memoryWithNoTable'));
    report(`${TABLES} tables, round ${round}: games in play at once`, playing.workers, '', {
      atLeast: TABLES,
    });
    report('  resident meanwhile', playing.resident / MB, 'MB');
    report('  resident once they are finished and closed', closed.at(-1).resident / MB, 'MB');
    report("  the host's heap then", closed.at(-1).heap / MB, 'MB');
  }
  const growthOf = (part) => (closed[2][part] - closed[0][part]) / MB;
  report('growth over the rounds, resident', growthOf('resident'), 'MB', { under: 20 });
  report("  of the host's heap", growthOf('heap'), 'MB', { under: 2 });
}

reportResident(
  'arena games played',
  'whist arena --players legal,legal,legal,legal --games 1000000',
  1e6,
);
const editor = await probedWorkbench({
  'long.properties': `${NPCS}\nseed=bench\nwinningScore=1000`,
  'short.properties': `${NPCS}\nthinkingTime=60000`,
});
await manyTables(editor);
// Last, since what a young host frees of its own would hide any growth.
await longGame(editor);
await editor.bench.stop();
