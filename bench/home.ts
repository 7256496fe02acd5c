import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { threeTrios } from '../src/engine/trios/game.ts';
import { newSaveId } from '../src/store/ids.ts';
import { saveText } from '../src/store/save.ts';
import { run } from '../test/support/cli.ts';
import * as trios from '../test/support/trios.ts';
import { Workbench } from '../test/vscode/workbench/support/Workbench.ts';
import { report } from './report.ts';

const SAVES = 10_000;
const ROUNDS = 5;

const bench = await Workbench.start();
const { grid, cards } = run('three-trios', ['check', '--json']).json;
const states = trios.statesOf(trios.start(grid, cards, { red: 'human', blue: 'level2' }));
const [unfinished, finished] = [states[2], states.at(-1)].map((state) =>
  saveText({ game: threeTrios, state, origin: {} }),
);
for (const name of ['games', 'seen'])
  mkdirSync(join(bench.globalStorage, name), { recursive: true });
// They share their cards, and would otherwise be marked as assisted and left out of the rating.
writeFileSync(join(bench.globalStorage, 'seen', 'complete'), '');
for (let count = 0; count < SAVES; count++) {
  const file = join(bench.globalStorage, 'games', `${newSaveId()}.jsonl`);
  writeFileSync(file, count % 20 === 0 ? unfinished : finished);
}

/** Milliseconds from a click in the Activity Bar of a new window until Home is there. */
async function timesToOpen() {
  await bench.runCommand('View: Show Explorer');
  await bench.reloadWindow();
  await bench.page.waitForTimeout(4000);
  await bench.page
    .evaluate(`window.timing = new Promise((resolve) => addEventListener('click', async ({ timeStamp }) => {
    while (!document.querySelector('.part.sidebar').textContent.includes('vs level')) await new Promise(requestAnimationFrame);
    resolve(performance.now() - timeStamp);
  }, { capture: true })), undefined`);
  await bench.page.getByRole('tab', { name: 'Whist & Three Trios' }).click();
  return bench.page.evaluate('window.timing');
}

const first = await timesToOpen();
const rounds = [];
for (let round = 0; round < ROUNDS; round++) rounds.push(await timesToOpen());
report('click to Home, with 10,000 saves', median(rounds), 'ms', { under: 300 });
report('  the first time, when the saves have no index', first, 'ms');
await bench.stop();
