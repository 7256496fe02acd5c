import { CLUB_PBN } from '../test/support/boards.ts';
import { doubleClickCards } from '../test/vscode/workbench/games.ts';
import { probedWorkbench } from './probed.ts';
import { report } from './report.ts';

const STEPS = 8;

const { bench, probe } = await probedWorkbench({ 'club.pbn': CLUB_PBN });
await bench.explorerMenu('club.pbn', 'Play Whist');
await bench.pick('Board 6');
const table = bench.webview();
await table.getByLabel('Speed').selectOption('instant');

await probe('startWatching');
await doubleClickCards(table);
await table.locator('.duplicate b').nth(2).waitFor({ timeout: 60_000 });
await table.getByRole('button', { name: "Expert's line" }).click();
const replay = bench.webview(1);
await replay.getByRole('slider', { name: 'Move' }).press('Home');
await replay.getByRole('button', { name: 'Hindsight' }).click();
for (let move = 1; move <= STEPS; move++) {
  await replay.locator('.solved').first().waitFor({ timeout: 60_000 });
  await replay.getByRole('button', { name: 'Next move' }).click();
  await replay.getByText(`${move} / 52`, { exact: true }).waitFor();
}
const { task } = await probe('stopWatching');
report('longest task of the host as a board is played and solved', task, 'ms', { under: 50 });
await bench.stop();
