import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecord } from '../../../src/engine/play/record.ts';
import { adviceFor } from '../../../src/engine/trios/analysis.ts';
import { threeTrios } from '../../../src/engine/trios/game.ts';
import { lessonsOf } from '../../../src/table/lessons/course.ts';
import { itInFull } from '../../support/breadth.ts';
import { savedRecord } from './games.ts';
import { playMoves, solveDailyPuzzle } from './puzzles.ts';
import { Workbench, workbench } from './support/index.ts';

const sideBar = (bench) => bench.page.locator('.part.sidebar');
const rowIn = (bench, name) => sideBar(bench).getByRole('treeitem', { name });
const tabCount = (bench) => bench.page.locator('.tabs-container .tab').count();

/** Plays Red's moves in the latest game of Three Trios as the solver would, to its end or to some length. */
async function playWell(bench, length = Infinity) {
  for (let made = 0; ;) {
    const record = await savedRecord(
      bench,
      ({ moves, winner }) => moves.length >= made && (moves.length % 2 === 0 || winner !== null),
    );
    if (record.winner !== null || record.moves.length >= length) return record;
    const { state } = readRecord(threeTrios, record, '').value;
    await playMoves(bench.webview(), [adviceFor(state).best]);
    made = record.moves.length + 1;
  }
}

/** The rows of Home that lie below its edge, and the words that are cut short. */
const outOfSight = (bench) =>
  sideBar(bench).evaluate((bar) =>
    [...bar.querySelectorAll('.monaco-list-rows, .monaco-icon-label-container')]
      .filter(
        (each) =>
          each.getBoundingClientRect().bottom > bar.getBoundingClientRect().bottom ||
          each.scrollWidth > each.clientWidth,
      )
      .map((each) => each.textContent),
  );

describe('Home', () => {
  it('takes a newcomer from an empty window through a lesson to a first win, the next level and a puzzle', async () => {
    const bench = await Workbench.start({
      noFolder: true,
      animated: true,
      settings: { 'whist.speed': 'instant' },
    });
    const page = bench.webview();
    const button = (name) => page.getByRole('button', { name });
    const nextGame = () => savedRecord(bench, ({ moves }) => moves.length === 0);

    await bench.page.getByRole('tab', { name: 'Whist & Three Trios' }).click();
    await bench.page.setViewportSize({ width: 820, height: 600 });
    await rowIn(bench, 'Three Trios, level 1 · no rating').waitFor();
    assert.deepEqual(await outOfSight(bench), []);
    const row = rowIn(bench, /^Three Trios/);
    await row.hover();
    await row.getByRole('button', { name: 'Learn…' }).waitFor();
    await row.getByRole('button', { name: 'Play a Level…' }).click();
    await bench.page.getByText('rated 800, suits you').waitFor();
    await bench.page.keyboard.press('Escape');
    await rowIn(bench, 'Learn the rules of Three Trios').dblclick();
    for (const { say, after, accepts, start } of lessonsOf(threeTrios.id)[0].steps) {
      await page.getByRole('heading', { name: say }).waitFor();
      await playMoves(page, (accepts ?? threeTrios.legalMoves(start().state)).slice(0, 1));
      await page.getByRole('heading', { name: after }).waitFor();
      await page.locator('.puzzle .primary').click();
    }
    assert.equal((await nextGame()).settings.blue, 'level1');
    await bench.tab('Learn').waitFor({ state: 'detached' });

    await playWell(bench, 2);
    await bench.closeAllEditors();
    await rowIn(bench, 'Your turn, vs level 1').click();
    await page.getByText('Your turn').first().waitFor();
    await bench.runCommand('Whist: Save Record…');
    await page.getByRole('alertdialog', { name: /no longer be rated/ }).waitFor();
    await button('Keep it rated').click();
    while ((await playWell(bench)).winner !== 'red') {
      await button('Play level 1').click();
      await nextGame();
    }
    await page
      .getByRole('dialog')
      .getByText(/^Your (first )?rating/)
      .waitFor();
    await rowIn(bench, /^Three Trios, level 2 · rating \d+$/).waitFor();
    await button('Play level 2').click();
    assert.equal((await nextGame()).settings.blue, 'level2');
    await playWell(bench, 2);
    await rowIn(bench, 'Your turn, vs level 2').waitFor();
    assert.deepEqual(await outOfSight(bench), []);
    assert.equal(await tabCount(bench), 1);

    await bench.page.setViewportSize({ width: 1400, height: 860 });
    const won = rowIn(bench, /^Won .* vs level 1/);
    const review = page.getByRole('region', { name: /^Review/ });
    await won.click();
    await review.waitFor();
    await rowIn(bench, 'Statistics').click();
    await page.getByRole('img', { name: /^Rating over \d+ game/ }).waitFor();
    await page.getByRole('img', { name: /^Accuracy over \d+ game/ }).waitFor();
    const tabs = await tabCount(bench);
    await won.click();
    await review.waitFor();
    assert.equal(await tabCount(bench), tabs);

    await bench.closeAllEditors();
    const daily = rowIn(bench, /^Today's puzzle/);
    await daily.click();
    await solveDailyPuzzle(page);
    await daily.getByText('solved').waitFor();
    await row.click();
    await nextGame();
    await bench.stop();
  });

  itInFull('is shown with the walkthrough in the folder that npm start opens', async () => {
    const bench = workbench();
    writeFileSync(join(bench.folder, '.whist-welcome'), '');
    await bench.reloadWindow();
    await bench.page.getByRole('heading', { name: 'Get Started with Whist' }).first().waitFor();
    await rowIn(bench, 'Learn…').waitFor();
    await bench.runCommand('View: Show Explorer');
  });
});

describe('The picker of game files', () => {
  it('lists a bundled file once, though the workspace has a copy', async () => {
    const bench = workbench();
    await bench.runCommand('Play Three Trios');
    const rows = bench.page.locator('.quick-input-list-row:first-child .label-name');
    await rows.first().waitFor();
    assert.deepEqual((await rows.allInnerTexts()).sort(), [
      'trios-two-players.properties',
      'trios-variants.properties',
      'trios.properties',
    ]);
  });
});
