import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extensionId } from '../../../scripts/setup/extension.js';
import { definitionOf } from '../../../src/engine/games.ts';
import { readRecord } from '../../../src/engine/play/record.ts';
import { historyOf } from '../../../src/engine/play/rules.ts';
import { botThat } from '../../support/bots.ts';
import { isFull } from '../../support/breadth.ts';
import { run } from '../../support/cli.ts';
import { playsOfSeat0 } from '../../support/playthroughs.ts';
import { doubleClickCards, handIn, placeCards, playFile, savedRecord } from './games.ts';
import { Workbench } from './support/index.ts';

const WHIST = [
  'seed=web',
  'leader=1',
  'thinkingTime=0',
  'winningScore=4',
  'player1=expert',
  'player2=smart',
  'player3=legal',
];
const TRIOS = ['seed=web', 'grid=3x3', 'thinkingTime=0', 'blue=expert'];
const GAMES = {
  ...(isFull && {
    Whist: playWhist,
    'Partnership Whist': oneDealOf('partnership-whist', 'deals=1'),
    'Oh Hell': oneDealOf('oh-hell', 'handSizes=3'),
    'German Whist': oneDealOf('german-whist'),
  }),
  'Three Trios': playTrios,
};

/** Only a browser refuses a bot in these words, so this also shows which host is running. */
async function refuseBot(bench) {
  writeFileSync(join(bench.folder, 'mine.mjs'), botThat(''));
  await playFile(bench, 'mine.properties', ['player1=./mine.mjs']);
  await bench.notification('mine.mjs is a program, and a browser cannot run one').waitFor();
}

async function playWhist(bench) {
  const page = await playFile(bench, 'a-whist.properties', WHIST);
  await page.getByLabel('Speed').selectOption('instant');
  await doubleClickCards(page, 1);
  const hand = await handIn(page);
  await savedRecord(bench, ({ deals }) => deals[0].plays.length >= 4);
  await bench.reloadWindow();
  assert.deepEqual(await handIn(page), hand);
  await resumeAfterClosing(bench, 'Whist: unfinished');
  assert.deepEqual(await handIn(page), hand);
  await doubleClickCards(page);
  await assertAsInTerminal(bench, 'whist', 'a-whist.properties', playsOfSeat0);
}

function oneDealOf(id, ...keys) {
  return async (bench) => {
    const file = `a-${id}.properties`;
    const page = await playFile(bench, file, [`game=${id}`, 'seed=web', 'thinkingTime=0', ...keys]);
    await page.getByLabel('Speed').selectOption('instant');
    await doubleClickCards(page);
    await assertAsInTerminal(bench, 'whist', file, (record) => {
      const { game } = definitionOf(id);
      const { state } = readRecord(game, record, 'web').value;
      const history = historyOf(game, state);
      return game.moves(state).filter((_, at) => game.seatToMove(history[at]) === 0);
    });
  };
}

async function playTrios(bench) {
  const page = await playFile(bench, 'a-trios.properties', TRIOS, 'Play Three Trios');
  const place = (move) => placeCards([page], move, move + 1);
  await place(0);
  await reloadSlowly(bench);
  await place(2);
  await resumeAfterClosing(bench, 'Three Trios: unfinished');
  for (const move of [4, 6, 8]) await place(move);
  await assertAsInTerminal(bench, 'three-trios', 'a-trios.properties', ({ moves }) =>
    moves
      .filter((_, index) => index % 2 === 0)
      .map(({ card, row, column }) => `${card} ${row} ${column}`),
  );
}

/** Another tab seems to hold the saves' lock, so the game takes seconds to come back to its panel. */
async function reloadSlowly(bench) {
  await savedRecord(bench, ({ moves }) => moves?.length > 0);
  const lock = () => writeFileSync(join(bench.globalStorage, 'games', '.lock'), String(Date.now()));
  const holding = setInterval(lock, 500);
  await bench.reloadWindow().finally(() => clearInterval(holding));
  lock();
}

async function resumeAfterClosing(bench, label) {
  await bench.runCommand('View: Close All Editors');
  await bench.runCommand('Whist: Resume or Review a Game…');
  await bench.pick(label);
}

async function assertAsInTerminal(bench, command, file, humanMovesIn) {
  const record = await savedRecord(bench, ({ winner }) => winner !== null);
  const typed = humanMovesIn(record);
  assert.deepEqual(record, run(command, [file, '--json'], { cwd: bench.folder, typed }).json);
}

async function review(bench) {
  const page = bench.webview();
  await page.getByRole('dialog').getByRole('button', { name: 'Review' }).click();
  const panel = page.getByRole('region', { name: 'Review' });
  await panel.getByText(/^[1-9]\d* decisions valued/).waitFor({ timeout: 120_000 });
  assert.equal(await panel.getByRole('alert').count(), 0);
  await bench.runCommand('View: Close All Editors');
}

async function showStatistics(bench) {
  await bench.runCommand('Whist: Show Statistics');
  for (const name of Object.keys(GAMES))
    await bench.webview().getByRole('region', { name }).getByText('expert').first().waitFor();
}

async function runArena(bench) {
  await bench.openFile('original.properties');
  await bench.runCommand('Whist: Run Arena…');
  await bench.pick('legal');
  await bench.typeInInputBox('24');
  await bench.webview().getByText('24 games, seed 30006').waitFor();
}

async function helpInGameFile(bench) {
  writeFileSync(join(bench.folder, 'help.properties'), 'nbStartCards=14\nplayer1=');
  await bench.openFile('help.properties');
  await bench.page.locator('.squiggly-error').first().waitFor();
  await bench.page.keyboard.press('ControlOrMeta+End');
  await bench.runCommand('Trigger Suggest');
  for (const type of ['guest', 'expert'])
    await bench.page.locator('.suggest-widget').getByText(type, { exact: true }).waitFor();
}

describe("The browser's extension host", () => {
  it('plays, resumes and reviews each game as the terminal does, and does all else but run bots @newer', async () => {
    const bench = await Workbench.start({
      settings: { 'remote.extensionKind': { [extensionId]: ['web'] } },
    });
    await refuseBot(bench);
    await bench.runCommand('Whist: Play with Friends…');
    await bench.notification('VS Code in a browser cannot serve anything').waitFor();
    for (const play of Object.values(GAMES)) {
      await play(bench);
      await review(bench);
    }
    await showStatistics(bench);
    await runArena(bench);
    await helpInGameFile(bench);
    await bench.stop();
  }).timeout('10m');
});
