import assert from 'node:assert/strict';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { botThat, FAULTY_BOTS } from '../../support/bots.ts';
import { isFull, itInFull } from '../../support/breadth.ts';
import { needs, PYTHON } from '../../support/processes.ts';
import { playFile, savedRecord } from './games.ts';
import { workbench, Workbench } from './support/index.ts';

const GAME = [
  'leader=0',
  'thinkingTime=0',
  'winningScore=1',
  'player0=legal',
  'player1=./mine.mjs',
];

describe('Bots and the arena in the workbench', () => {
  it('ends a game for each kind of faulty bot, and loads the mended file on a rerun', async () => {
    const bench = workbench();
    const page = bench.webview();
    const kinds = ['throws', 'returns-nonsense', ...(isFull ? ['loops', 'eats-memory'] : [])];
    for (const [index, kind] of kinds.entries()) {
      const [source, message] = FAULTY_BOTS[kind];
      writeFileSync(join(bench.folder, 'mine.mjs'), source);
      if (index === 0) await playFile(bench, 'mine.properties', GAME);
      else await page.getByRole('button', { name: 'Same deal again' }).click();
      const expected = new RegExp(message.source.replace(kind, 'mine'));
      const record = await savedRecord(bench, ({ stopped }) => expected.test(stopped?.reason));
      assert.equal(record.deals[0].plays.length, 1);
      await page.locator('.reason').getByText(record.stopped.reason.split('\n')[0]).waitFor();
    }

    writeFileSync(join(bench.folder, 'mine.mjs'), botThat("console.log('mended at last')"));
    await bench.runCommand('Whist: Rerun Last Game');
    await savedRecord(bench, ({ winner }) => winner !== null);
    await bench.runAndPick('Output: Show Output Channels...', 'Whist Bots');
    await bench.page.getByText('mended at last').waitFor();
    await bench.runCommand('View: Toggle Panel Visibility');
  });

  itInFull('writes a new bot in Python that plays', async function () {
    needs(this, PYTHON);
    const bench = workbench();
    await bench.runCommand('Whist: New Bot…');
    await bench.pick('Three Trios');
    await bench.pick('Python');
    await bench.saveAs('fresh.py');
    await bench.clickNotificationButton('fresh.py is ready', 'Play Against It');
    await bench.webview().locator('[data-colour="red"] .cards button').first().click();
    await bench.webview().getByRole('gridcell').first().click();
    assert.equal(
      (await savedRecord(bench, ({ moves }) => moves?.length === 2)).settings.blue,
      './fresh.py',
    );
  });

  it('runs an arena, charts it, and opens a lost game', async () => {
    const bench = workbench();
    await bench.openFile('original.properties');
    await bench.runCommand('Whist: Run Arena…');
    await bench.pick('legal');
    await bench.typeInInputBox('22');
    const page = bench.webview();
    await page.getByText('24 games, seed 30006').waitFor();
    assert.equal(await page.locator('.whisker').count(), 4);
    const losses = page.getByRole('button', { name: /^Game \d+/ });
    const ofTheFirst = await losses.first().innerText();
    await page.getByLabel('The first games lost by').selectOption({ index: 1 });
    await page.getByRole('button', { name: ofTheFirst }).waitFor({ state: 'detached' });
    const [, seat] = /in seat (\d)/.exec(await losses.first().innerText());
    await losses.first().click();
    await page.getByText(/^Seed 30006\/\d/).waitFor();
    await bench.tab('Arena of Whist: original · 30006').waitFor();
    assert.equal(await page.getByLabel('View', { exact: true }).inputValue(), seat);
  });

  itInFull(
    "leads an arena with a bot's fault, which opens its line and repeats its game",
    async () => {
      const bench = workbench();
      const files = {
        'faulty.properties': ['seed=faulty', ...GAME].join('\n'),
        'mine.mjs': `import { think } from './helper.mjs';\n${botThat('if (view.trick.length === 2) think()')}`,
        'helper.mjs': "export function think() {\n  throw new Error('boom');\n}\n",
      };
      for (const [name, text] of Object.entries(files))
        writeFileSync(join(bench.folder, name), text);
      await bench.openFile('faulty.properties');
      await bench.runCommand('Whist: Run Arena…');
      await bench.typeInInputBox('4');
      const page = bench.webview();
      await page.getByRole('heading', { name: 'mine.mjs (2) faulted in 1 of 4 games.' }).waitFor();
      assert.equal(await page.getByLabel('The first games lost by').inputValue(), '1');

      await page.getByRole('button', { name: /helper\.mjs:2:9$/ }).click();
      await bench.tab('helper.mjs').waitFor();
      await bench.page.getByText('Ln 2, Col 9').waitFor();
      await bench.tab('Arena of Whist: faulty · faulty').click();
      await page.getByRole('button', { name: 'Play game 2 again' }).click();
      const { stopped } = await savedRecord(
        bench,
        (record) => record.settings.seed === 'faulty/0' && record.stopped,
      );
      assert.match(stopped.reason, /seat 2\) failed at move 3: .*boom/);
    },
  );

  itInFull('plays an arena until it is sure', async () => {
    const bench = workbench();
    writeFileSync(join(bench.folder, 'sure.properties'), 'players=smart,legal,legal,legal');
    await bench.openFile('sure.properties');
    await bench.runCommand('Whist: Run Arena…');
    await bench.typeInInputBox('');
    await bench.webview().getByText('smart (1) is better than legal (2).').waitFor();
  });

  it('shows the result so far when an arena is cancelled', async () => {
    const bench = workbench();
    await bench.openFile('legal.properties');
    await bench.runCommand('Whist: Run Arena…');
    await bench.typeInInputBox('100000000');
    await bench.clickNotificationButton(/[1-9]\d* of 100000000 games/, 'Cancel');
    await bench
      .webview()
      .getByText(/^Cancelled after [\d,]+ games, seed 30006/)
      .waitFor();
  });

  it('runs no bot in an untrusted workspace, where the built-in players still play', async () => {
    const bench = await Workbench.start({ untrusted: true });
    const trace = join(bench.folder, 'ran.txt');
    writeFileSync(
      join(bench.folder, 'mine.mjs'),
      `(await import('node:fs')).writeFileSync(${JSON.stringify(trace)}, '');`,
    );
    await playFile(bench, 'mine.properties', GAME);
    await bench.notification('only in a trusted workspace').waitFor();
    await bench.runCommand('Notifications: Clear All Notifications');
    mkdirSync(join(bench.folder, 'class'));
    copyFileSync(join(bench.folder, 'mine.mjs'), join(bench.folder, 'class', 'mine.mjs'));
    await bench.explorerMenu('class', 'Run Tournament…');
    await bench.notification('only in a trusted workspace').waitFor();
    await playFile(bench, 'ours.properties', [...GAME.slice(0, -1), 'player1=expert']);
    await bench.webview().getByRole('button', { name: 'New game' }).waitFor();
    assert.ok(!existsSync(trace));
    await bench.stop();
  });
});
