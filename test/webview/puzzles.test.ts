import assert from 'node:assert/strict';
import { solutionOfSeed } from '../support/puzzles.ts';
import { playMoves } from '../vscode/workbench/puzzles.ts';
import { atPuzzle, pagesInChromium } from './page.ts';

const puzzleOf = (game) =>
  atPuzzle({ kind: 'series', game, seed: 'tea:4' }, undefined, { speed: 'instant' });
const heard = (page, text) => page.getByRole('log').getByText(text).first().waitFor();

describe("A puzzle's page", () => {
  const open = pagesInChromium();

  it('is played by keyboard alone, and read out', async () => {
    const page = await open(puzzleOf('partnership-whist'));
    const { moves, wrong } = solutionOfSeed('partnership-whist', 'tea:4');
    const play = async (card) => {
      await page.locator('.hand.to-play').waitFor();
      for (const key of [...card, 'Enter']) await page.keyboard.press(key);
    };
    await heard(page, /^Difficulty 2 of 5\. Take \w+ of the last 4 tricks\.$/);
    await page.keyboard.press('e');
    await heard(page, /^You: .* West: .* North: .* East: /);
    await play(wrong);
    await page.getByRole('alert').getByText('Try again').waitFor();
    for (const card of moves) {
      await play(card);
      await page.locator(`.hand [data-face="${card}"]`).waitFor({ state: 'detached' });
    }
    await heard(page, 'Solved!');

    // One Enter too many leaves the result in view.
    await page.locator('.puzzle:focus').waitFor();
    await page.keyboard.press('Enter');
    assert.ok(!(await page.evaluate('sent')).includes('nextPuzzle'));
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.locator('.seed').getByText('tea:5').waitFor();
    await page.keyboard.press('v');
    await heard(page, 'That is the solution.');
  });

  it('teaches a lesson by keyboard alone, and Enter goes on from a right move', async () => {
    const page = await open(
      atPuzzle({ kind: 'lesson', game: 'oh-hell', lesson: 0, step: 5 }, undefined, {
        speed: 'instant',
      }),
    );
    await heard(page, /^Oh Hell: the rules, step 6 of 12, shown in Whist\. You may trump only/);
    await page.locator('.hand.to-play').waitFor();
    for (const key of ['7', 'S', 'Enter']) await page.keyboard.press(key);
    await heard(page, 'Following suit comes first.');
    await page.locator('.puzzle .primary:focus').waitFor();
    // Sooner than this, it would be taken for a doubled press.
    await page.waitForTimeout(400);
    await page.keyboard.press('Enter');
    await heard(page, 'In Oh Hell you first bid');
    await page.getByRole('button', { name: 'Bid 0' }).waitFor();
    await page.keyboard.press('0');
    await page.getByRole('alert').getByText('ace and king are the best trumps').waitFor();
    await page.keyboard.press('2');
    await heard(page, 'Right!');
  });

  it('is solved by clicking, and goes on by one puzzle for a double click on Next', async () => {
    const page = await open(puzzleOf('three-trios'));
    await playMoves(page, solutionOfSeed('three-trios', 'tea:4').moves);
    await heard(page, 'Solved!');
    await page.getByRole('button', { name: 'Next' }).dblclick({ delay: 150 });
    await page.locator('.seed').getByText('tea:5').waitFor();
    const sent = await page.evaluate('sent');
    assert.equal(sent.filter((type) => type === 'nextPuzzle').length, 1);
  });
});
