import { median } from 'simple-statistics';
import { extensionId } from '../scripts/setup/extension.js';
import { probedWorkbench } from './probed.ts';
import { report } from './report.ts';

const ROUNDS = 7;
const FILES = {
  'lead.properties': 'seed=1\nleader=0\nthinkingTime=60000',
  'slow.properties': 'player1=expert\nleader=1\nthinkingTime=60000',
  'waiting.properties': 'seed=1\nleader=1\nthinkingTime=0\nplayer1=expert',
  'whist.properties': 'players=expert,expert,expert,expert\nthinkingTime=0\nwinningScore=100',
  'grid.properties': 'red=expert\nblue=expert\nthinkingTime=0\ngrid=large',
};

const { bench, probe, reload } = await probedWorkbench(FILES);
const page = bench.webview();

/** Milliseconds from a request to the first paint of what it opens. Nothing polls the page meanwhile. */
async function timeToPaint(...request) {
  const start = await probe(...request);
  await bench.page.waitForTimeout(2500);
  const paintedAt = () =>
    performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime;
  return (await page.locator('main').evaluate(paintedAt)) - start;
}

/** Milliseconds from a double-click to the card's first frame of movement, and to its flight. */
async function timeToMove() {
  await page.locator('body')
    .evaluate(`window.timing = new Promise((resolve) => addEventListener('dblclick', async ({ timeStamp }) => {
    const frameWith = async (selector) => {
      const isMoving = () => document.getAnimations().some(({ effect }) => effect.target.matches(selector));
      do await new Promise(requestAnimationFrame); while (!isMoving());
      return performance.now() - timeStamp;
    };
    resolve(await Promise.all([frameWith('[data-leaving=true] .card, .played'), frameWith('.played')]));
  })), undefined`);
  await page.locator('.hand button').first().hover();
  await bench.page.waitForTimeout(400);
  await page.locator('.hand button').first().dblclick();
  return page.locator('body').evaluate('window.timing');
}

const activations = [];
for (let round = 0; round < ROUNDS; round++) {
  await reload();
  activations.push(await probe('activate', extensionId));
}
report('activation', median(activations), 'ms', { under: 50 });
report('  the slowest', Math.max(...activations), 'ms');

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  rounds.push([
    await timeToPaint('openEmpty'),
    await timeToPaint('openTable', 'lead.properties'),
    ...(await timeToMove()),
  ]);
}
const [empty, table, lift, flight] = [0, 1, 2, 3].map((column) =>
  median(rounds.map((round) => round[column])),
);
report('command to a drawn empty panel', empty, 'ms');
report('command to a drawn table', table, 'ms');
report('  against the empty panel', table / empty, 'times', { under: 1.5 });
report('double-click to the card lifting', lift, 'ms', { under: 50 });
report("  to its flight, which awaits the host's word", flight, 'ms');

for (const [name, command] of [
  ['whist.properties', 'whist.play'],
  ['grid.properties', 'threeTrios.play'],
]) {
  const { task, stall } = await probe('longestStall', { name, command });
  report(`longest task of the host under experts: ${command}`, task, 'ms', { under: 20 });
  report('  with the wait for a core', stall, 'ms');
  report(
    '  moves announced meanwhile',
    await page.getByRole('log').getByText(' plays ').count(),
    '',
    { atLeast: 3 },
  );
}
const { timers, workers } = await probe('leftAfterPanels', 'slow.properties');
report('timers left after 100 panels', timers, '', { under: 1 });
report('workers left after 100 panels', workers, '', { under: 1 });

const { idle, waiting } = await probe('cpuWhileWaiting', 'waiting.properties');
report("the host's CPU with no game", idle.cpu, '%');
report('  more while a game waits for the human', waiting.cpu - idle.cpu, '%', { under: 0.2 });
report('  timers set meanwhile', waiting.timers - idle.timers, '', { under: 1 });
report(
  '  animations running meanwhile',
  await page.locator('main').evaluate('document.getAnimations().length'),
  '',
  { under: 1 },
);
await bench.stop();
