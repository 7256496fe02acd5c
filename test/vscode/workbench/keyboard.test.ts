import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { itInFull } from '../../support/breadth.ts';
import { playFile } from './games.ts';
import { workbench } from './support/index.ts';

const announcedIn = (page) => page.getByRole('log').locator('p').allTextContents();
/** An Enter that follows another at once counts as a slip. */
const pauseForThought = () => setTimeout(400);
const hear = (page, text, times) =>
  page
    .getByRole('log')
    .getByText(text)
    .nth(times - 1)
    .waitFor();

describe('By keyboard alone, in the workbench', () => {
  it('a game of Whist is played, through a tab switch, and each event is announced once', async () => {
    const bench = workbench();
    const { keyboard } = bench.page;
    const lines = [
      'deal=S:A.A.. 2.2.. 3.3.. 4.4..',
      'trump=C',
      'leader=0',
      'winningScore=2',
      'thinkingTime=0',
    ];
    const page = await playFile(bench, 'keys.properties', [
      ...lines,
      'players=human,smart,smart,smart',
    ]);
    await hear(page, 'Your go', 1);
    assert.deepEqual(await announcedIn(page), ['Deal 1. Trumps are clubs.', 'Your go.']);
    await keyboard.type('lah');
    await page.getByRole('region', { name: 'Score sheet' }).waitFor();
    await bench.openFile('legal.properties');
    await bench.runCommand('View: Open Previous Editor');
    await hear(page, 'Back at the table', 1);
    await page.getByRole('region', { name: 'Score sheet' }).waitFor();
    await page.locator('[aria-label="Ace of hearts"]:focus-visible').waitFor();
    await keyboard.press('Enter');
    await hear(page, 'Your go', 2);
    await page.locator('.hand button:focus-visible').waitFor();
    await pauseForThought();
    await keyboard.press('Enter');
    await page.locator('.end:focus').waitFor();

    const trick = (suit) => [
      'Your go.',
      `You play the ace of ${suit}.`,
      ...['two', 'three', 'four'].map(
        (rank, index) => `${['West', 'North', 'East'][index]} plays the ${rank} of ${suit}.`,
      ),
      'You take the trick.',
    ];
    await hear(page, 'Not rated', 1);
    assert.deepEqual((await announcedIn(page)).slice(0, -1), [
      'Back at the table. Your go.',
      ...trick('hearts').slice(1),
      ...trick('spades'),
      'You win the game. You: 2. West: 0. North: 0. East: 0.',
    ]);
    for (const key of ['Tab', 'Enter']) await keyboard.press(key);
    await page.getByText('2 decisions valued').waitFor();
    await page.locator('button:focus').waitFor();
    await keyboard.press('PageDown');
    await page.getByText('4 / 8').waitFor();
  });

  itInFull('a game of Three Trios is played, and each event is announced once', async () => {
    const bench = workbench();
    const { keyboard } = bench.page;
    writeFileSync(join(bench.folder, 'line.txt'), '1 3\nCCC');
    writeFileSync(
      join(bench.folder, 'few.txt'),
      'Ant 1 1 1 1\nBee 2 2 2 2\nCat 3 3 3 3\nDog 4 4 4 4',
    );
    const page = await playFile(
      bench,
      'line.properties',
      ['grid=line.txt', 'cards=few.txt', 'shuffle=no'],
      'Play Three Trios',
    );
    for (const turn of [1, 2]) {
      await hear(page, 'Your go', turn);
      await page.locator('.cards button:focus').waitFor();
      await pauseForThought();
      for (const key of ['Enter', 'Enter']) await keyboard.press(key);
    }
    await page.locator('.end:focus').waitFor();
    await hear(page, 'Not rated', 1);
    assert.deepEqual((await announcedIn(page)).slice(0, -1), [
      'Your go.',
      'You play Ant at row 0, column 0.',
      'Blue plays Bee at row 0, column 1. Battle flips 1 card. Flipped: row 0, column 0.',
      'Your go.',
      'You play Cat at row 0, column 2. Battle flips 1 card, Combo flips 1 card. Flipped: row 0, column 1; row 0, column 0.',
      'You win 3 to 1.',
    ]);
  });

  itInFull('the arrow keys work after Settings has closed', async () => {
    const bench = workbench();
    const page = await playFile(bench, 'back.properties', [
      'deal=S:AK... 23... 45... 67...',
      'leader=0',
    ]);
    await page.locator('[aria-label="Ace of spades"]:focus').waitFor();
    await bench.runCommand('Preferences: Open User Settings');
    await bench.page.locator('.settings-editor .suggest-input-container').click();
    const isModal = await bench.page.locator('.monaco-modal-editor-block').isVisible();
    await (isModal ? bench.page.keyboard.press('Escape') : bench.runCommand('View: Close Editor'));
    await bench.page.locator('.settings-editor').waitFor({ state: 'hidden' });
    await page.locator('[aria-label="Ace of spades"]:focus').waitFor();
    await bench.page.keyboard.press('ArrowRight');
    await page.locator('[aria-label="King of spades"]:focus').waitFor();
  });

  itInFull(
    'a theme and a setting apply at once, and the title bar reruns its own game',
    async () => {
      const bench = workbench();
      const page = await playFile(bench, 'live.properties', ['seed=live']);
      await page.locator('[data-four-colours="false"]').waitFor();
      await bench.setTheme('Dark High Contrast');
      await page.locator('body.vscode-high-contrast').waitFor();
      await bench.setTheme('Light Modern');
      await bench.toggleSetting('whist.fourColourDeck');
      await page.locator('[data-four-colours="true"]').waitFor();
      await bench.page.locator('.editor-actions').getByLabel('Rerun This Game').click();
      await bench.tab('Whist: live · live (2)').waitFor();
    },
  );
});
