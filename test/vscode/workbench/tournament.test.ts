import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { botThat, FAULTY_BOTS } from '../../support/bots.ts';
import { itInFull } from '../../support/breadth.ts';
import { classOf } from '../../support/class.ts';
import { folderWith, run } from '../../support/cli.ts';
import { workbench } from './support/index.ts';

const WHILE_PLAYED = { timeout: 120_000 };

/** Plays on only while there is no file named `gate/wait`, or in its first game. */
const WAITS = `import { existsSync } from 'node:fs';
  let games = 0;
  export default () => (games++, {
    async choose({ legal }) {
      while (games > 1 && existsSync('gate/wait')) await new Promise((resolve) => setTimeout(resolve, 50));
      return legal.at(-1);
    },
  });`;

describe('A tournament in the workbench', () => {
  itInFull(
    'comes back after a reload, is cancelled and taken up, and opens its faults and games',
    async () => {
      const bench = workbench();
      const folder = join(bench.folder, 'pupils');
      mkdirSync(join(folder, 'gate'), { recursive: true });
      for (const [name, text] of Object.entries({
        'ann.mjs': botThat(''),
        'bob.mjs': WAITS,
        'shaky.mjs': `let games = 0;\nexport default () => (games++, {\n  choose: ({ legal, hand }) => games > 1 && hand.length < 13 ? null.boom : legal[0] });`,
        'typo.mjs': FAULTY_BOTS['has-a-typo'][0],
        'gate/wait': '',
      }))
        writeFileSync(join(folder, name), text);

      await bench.explorerMenu('pupils', 'Run Tournament…');
      await bench.pick('Whist');
      await bench.page.getByPlaceholder('Tick any built-in players').waitFor();
      await bench.pick('smart');
      await bench.page.keyboard.press('Enter');
      await bench.typeInInputBox('16');
      const page = bench.webview();
      await page.getByText('The tournament is under way.').waitFor();
      await bench.reloadWindow();
      await page.getByRole('button', { name: 'Take it up again' }).click();
      await bench.clickNotificationButton(/[1-9]\d* of 16 games/, 'Cancel');
      await page.getByText(/^Cancelled after 0 games/).waitFor();
      const [seed] = /\w{32}/.exec(await page.getByText(/^Cancelled after/).innerText());

      rmSync(join(folder, 'gate', 'wait'));
      await bench.reloadWindow();
      await page.getByRole('button', { name: 'Take it up again' }).dblclick();
      await page.getByText(`16 games, seed ${seed}`).waitFor(WHILE_PLAYED);
      assert.equal(await bench.page.locator('.tabs-container .tab').count(), 1);
      assert.equal(await page.locator('.whisker').count(), 4);
      const headToHead = page.getByRole('region', { name: 'Head to head' });
      assert.equal(await headToHead.getByRole('cell', { name: '–' }).count(), 12);
      await page.getByRole('heading', { name: 'typo.mjs was set aside.' }).waitFor();

      const back = () => bench.tab('Whist tournament: pupils').click();
      await page.getByRole('button', { name: /shaky\.mjs:3:/ }).click();
      await bench.tab('shaky.mjs').waitFor();
      await back();
      await page.getByRole('button', { name: 'Open the game of this fault' }).click();
      await page.getByText(new RegExp(`^Seed ${seed}/\\d`)).waitFor();
      const slider = page.getByRole('slider');
      assert.equal(await slider.inputValue(), await slider.getAttribute('max'));
      assert.notEqual(await slider.inputValue(), '0');
      await back();
      await page.getByLabel('against').selectOption({ index: 1 });
      await page.getByText(/^The score is .*\. 16 games\.$/).waitFor();
      await page
        .getByRole('button', { name: /^Deal 2, in seat 1/ })
        .first()
        .click();
      await page.getByText(new RegExp(`^Seed ${seed}/1`)).waitFor();

      writeFileSync(join(folder, 'typo.mjs'), botThat(''));
      await bench.explorerMenu('pupils', 'Run Tournament…');
      await bench.pick('Take up the last tournament');
      await page.getByText(`20 games, seed ${seed}`).waitFor(WHILE_PLAYED);
    },
  );

  itInFull(
    "ranks a class as it was handed in, gives feedback, and exports the terminal's table",
    async () => {
      const bench = workbench();
      const { files, names } = classOf('three-trios', 4, ['mjs', 'ts']);
      const folder = join(bench.folder, 'handed-in');
      cpSync(folderWith({ ...files, 'Max_1_assignsubmission_file_/essay.txt': '' }), folder, {
        recursive: true,
      });
      writeFileSync(join(bench.folder, 'exam.properties'), 'game=three-trios\nseed=exam\n');

      await bench.explorerMenu('handed-in', 'Run Tournament…');
      await bench.pick('The settings of a game file…');
      await bench.pick('exam.properties');
      await bench.page.getByPlaceholder('Tick any built-in players').waitFor();
      await bench.page.keyboard.press('Enter');
      await bench.typeInInputBox('2');
      const page = bench.webview();
      await page.getByText('Bots were confined.').waitFor(WHILE_PLAYED);
      const table = await page.getByRole('region', { name: 'Leaderboard' }).innerText();
      for (const name of names) assert.ok(table.includes(name), name);
      await page.getByRole('heading', { name: 'Max was set aside.' }).waitFor();

      await page.getByRole('button', { name: 'Export as CSV…' }).click();
      await bench.saveAs('marks.csv');
      await bench.notification('The table is saved').waitFor();

      await page.getByRole('button', { name: 'Write feedback…' }).click();
      await bench.saveAs('handed-in/');
      await bench.clickNotificationButton(/5 new pages/, 'Open One');
      await bench.page.getByPlaceholder('Whose page?').waitFor();
      await bench.page.keyboard.type(names[0].slice(-2));
      await bench.page.keyboard.press('Enter');
      await page.getByRole('heading', { name: `Feedback for ${names[0]}` }).waitFor();

      const args = [
        'tournament',
        '../exam.properties',
        '--players',
        '.',
        '--games',
        '2',
        '--csv',
        'marks.csv',
      ];
      run('three-trios', args, { cwd: folder });
      const marksIn = (place) => readFileSync(join(place, 'marks.csv'), 'utf8');
      assert.equal(marksIn(bench.folder), marksIn(folder));

      cpSync(join(folder, `${names[1]}.zip`), join(bench.folder, 'mine.zip'));
      await bench.explorerMenu('mine.zip', 'Try a Submission…');
      await bench.pick('Three Trios');
      await bench.notification('mine would be admitted').waitFor();
    },
  );
});
