import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { botThat } from '../../support/bots.ts';
import { itInFull } from '../../support/breadth.ts';
import { until } from '../../support/table.ts';
import { card, doubleClickCards, handIn, playFile, savedRecord } from './games.ts';
import { workbench } from './support/index.ts';

const TWO_TRICKS = ['trump=H', 'leader=0', 'winningScore=2', 'thinkingTime=0'];
const isOver = ({ winner }) => winner !== null;

function savesOf(bench, seed) {
  const folder = join(bench.globalStorage, 'games');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8').split('\n')[0]))
    .filter((summary) => summary.seed === seed);
}

describe('In the workbench', () => {
  itInFull(
    'a game finished in a second tab stays finished, and the first tab can take it back',
    async () => {
      const bench = workbench();
      const seed = `tabs ${Date.now()}`;
      const first = await playFile(bench, 'tabs.properties', [
        ...TWO_TRICKS,
        `seed=${seed}`,
        'deal=S:AK... 23... 45... 67...',
      ]);
      await handIn(first);
      await bench.reloadWindow();
      await handIn(first);

      const other = await bench.openSecondTab();
      await doubleClickCards(other.webview());
      await other.page.close();
      // A tab that never learns of the focus still has the old hand to click.
      const takeBack = first.getByRole('button', { name: 'Take it back' });
      await card(first, 'King of spades')
        .dblclick({ timeout: 2000 })
        .catch(() => {});
      await takeBack.waitFor();
      assert.deepEqual(
        savesOf(bench, seed).map(({ result }) => result),
        [0],
      );

      await takeBack.click();
      await first.getByRole('heading', { name: 'You win!' }).waitFor();
      assert.deepEqual(
        savesOf(bench, seed).map(({ result }) => result),
        [0],
      );
    },
  );

  itInFull(
    'a paused table, a replay, an arena and the statistics come back after a reload',
    async () => {
      const bench = workbench();
      const page = await playFile(bench, 'back.properties', [
        ...TWO_TRICKS,
        'seed=back',
        'deal=S:AQ... 23... 45... 67...',
      ]);
      await doubleClickCards(page);
      await page.getByRole('button', { name: 'Review' }).click();
      await page.getByRole('button', { name: 'Next trick' }).click();
      await page.getByText('4 / 8').waitFor();
      await bench.runCommand('Whist: Show Statistics');
      await page.getByRole('heading', { name: 'Statistics' }).waitFor();
      await playFile(bench, 'idle.properties', ['seed=idle', 'player0=legal', 'winningScore=1000']);
      await page.getByRole('button', { name: 'Pause' }).click();
      await page.getByRole('button', { name: 'Resume' }).waitFor();
      await bench.openFile('legal.properties');
      await bench.runCommand('Whist: Run Arena…');
      await bench.typeInInputBox('8');
      await page.getByText('8 games, seed 30006').waitFor();

      await bench.reloadWindow();
      await page
        .getByRole('button', { name: /^Game \d+/ })
        .first()
        .click();
      await page.getByText(/^Seed 30006\/\d/).waitFor();
      await bench.tab('Whist: idle · idle').click();
      await page.getByRole('button', { name: 'Resume' }).waitFor();
      await bench.tab('Replay of Whist: back · back').click();
      await page.getByText('4 / 8').waitFor();
      await page.getByText('2 decisions valued').waitFor();

      await bench.runCommand('Whist: Show Statistics');
      await page
        .getByRole('region', { name: /^Whist, / })
        .first()
        .waitFor();
      await bench.runCommand('Whist: Show Statistics');
      assert.equal(
        await bench.page.locator('.tabs-container .tab', { hasText: 'Statistics' }).count(),
        1,
      );
      await bench.runCommand('Whist: Resume or Review a Game…');
      await bench.page.getByLabel('Delete All').click();
      await bench.page
        .locator('.monaco-dialog-box')
        .getByRole('button', { name: 'Delete' })
        .click();
      await page.getByText('There are no such games yet.').waitFor();
    },
  );

  it('a question stays open when a table takes the focus, as one does while it loads', async () => {
    const bench = workbench();
    const page = await playFile(bench, 'asked.properties', ['seed=asked', 'leader=0']);
    await handIn(page);
    const question = bench.page.locator('.quick-input-widget');
    for (const command of ['Resume or Review a Game…', 'Play with Seed…', 'Run Arena…']) {
      await bench.runCommand(`Whist: ${command}`);
      if (command === 'Run Arena…') await bench.pick('original');
      await question.getByText(/^Resume or Review a Game$|with Seed$|^Run Arena$/).waitFor();
      await page.locator('.plate').last().click();
      await page.locator('.hand :focus').waitFor();
      await question.locator('.quick-input-box input').click();
      assert.ok(await question.isVisible(), command);
    }
  });

  itInFull('a command at a watched table leaves the game beside it alone', async () => {
    const bench = workbench();
    await playFile(bench, 'mine.properties', ['seed=beside', 'leader=0', 'thinkingTime=0']);
    await doubleClickCards(bench.webview(), 1);
    await playFile(bench, 'theirs.properties', ['player0=legal', 'winningScore=1000']);
    // A panel takes the focus as it opens, which would close the palette.
    await bench.webview().getByRole('button', { name: 'Pause' }).click();
    await bench.runCommand('View: Move Editor into Right Group');
    await bench.webview(1).getByRole('button', { name: 'Resume' }).waitFor();
    for (const command of ['Undo Move', 'Hint']) {
      await bench.runCommand(`Whist: ${command}`);
      await bench.notification('a table at which you are playing').waitFor();
      await bench.runCommand('Notifications: Clear All Notifications');
    }
    assert.equal((await handIn(bench.webview(0))).length, 12);
    assert.equal((await savedRecord(bench, undefined, 1)).assisted, undefined);
  });

  it('a stopped game links to the fault, warns of unsaved edits, and goes on once the bot is mended', async () => {
    const bench = workbench();
    const countLoads = "(await import('node:fs')).appendFileSync('loads', 'x');";
    writeFileSync(join(bench.folder, 'frail.mjs'), botThat("throw new Error('boom')") + countLoads);
    const page = await playFile(bench, 'frail.properties', [
      ...TWO_TRICKS,
      'player0=legal',
      'player1=./frail.mjs',
    ]);
    await page.getByRole('button', { name: /frail\.mjs:3/ }).click();
    await bench.page.getByText(/^Ln 3, /).waitFor();
    await bench.page.keyboard.press('Home');
    await bench.page.keyboard.type('if (0) ');
    await bench.page.locator('.tabs-container .tab', { hasText: 'Whist: frail' }).click();
    await page.getByRole('button', { name: 'Try again' }).click();
    // Saved any sooner, the mended file might be the one that this try loads.
    await until(() => readFileSync(join(bench.folder, 'loads'), 'utf8') === 'xx');
    await bench.clickNotificationButton('edits to frail.mjs are not saved', 'Save');
    await bench.page.locator('.tab.dirty').waitFor({ state: 'detached' });
    await page.getByRole('button', { name: 'Try again' }).click();
    assert.equal((await savedRecord(bench, isOver)).stopped, undefined);
  });

  it('an open record follows its file, and warns of a field that it does not know', async () => {
    const bench = workbench();
    const write = (plays) => {
      const deal = { trump: 'H', leader: 0, hands: [['AS'], ['KS'], ['QS'], ['JS']], plays };
      const record = { format: 1, game: 'whist', board: 1, deals: [deal] };
      writeFileSync(join(bench.folder, 'live.whist.json'), JSON.stringify(record));
    };
    const page = bench.webview();
    write(['AS', 'KS']);
    await bench.clickInExplorer('live.whist.json');
    await bench.notification('"board"').waitFor();
    await page.getByRole('button', { name: 'Next move' }).click();
    await page.getByText('1 / 2').waitFor();
    write(['AS', 'QS']);
    await page.getByText('Deal 1, move 2').waitFor();
    write(['AS', 'KS', 'QS']);
    await page.getByText('1 / 3').waitFor();
  });
});
