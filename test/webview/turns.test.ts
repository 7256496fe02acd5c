import assert from 'node:assert/strict';
import { whist } from '../../src/engine/whist/game.ts';
import { position } from '../support/whist.ts';
import { card, doubleClickCards, handIn } from '../vscode/workbench/games.ts';
import { atTable, pagesInChromium } from './page.ts';
import { whistAfter } from './positions.ts';

describe('A table of Whist', () => {
  const open = pagesInChromium();

  it('says why a dimmed card cannot be played, by mouse and by keyboard', async () => {
    // Seat 3 must lead a spade, and the human holds one spade and one heart.
    const settings = { leader: 3, trump: 'C', thinkingTime: 0, winningScore: 2 };
    const page = await open(atTable(whist, position('2.A.. 34... 56... AK...', '', settings)));
    await page.locator('[aria-label="Two of spades"][aria-disabled="false"]:focus').waitFor();
    assert.equal(await card(page, 'Ace of hearts').getAttribute('aria-disabled'), 'true');
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await page.getByText('spades were led').first().waitFor();
    await page.getByLabel('Speed').selectOption('fast');
    await page.locator('.refusal').waitFor({ state: 'detached' });
    await card(page, 'Ace of hearts').dblclick({ force: true });
    await page.locator('.refusal').waitFor();
    assert.deepEqual(await handIn(page), ['Two of spades', 'Ace of hearts']);

    for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
    await page.locator('[aria-label="Ace of hearts"][aria-disabled="false"]').waitFor();
    await page.getByRole('button', { name: 'Previous trick' }).click();
    await page.getByText('Previous trick: East won').waitFor();
  });

  it('ignores the mouse and the keyboard out of turn', async () => {
    const page = await open(atTable(whist, whistAfter(0, { leader: 0 })));
    await doubleClickCards(page, 1);
    await page.locator('.hand button').first().dblclick({ force: true });
    await page.keyboard.press('Enter');
    await page.getByText('It is not your turn yet.').first().waitFor();
    assert.equal((await handIn(page)).length, 12);
    assert.equal(await page.locator('.played').count(), 1);
  });

  it('can be watched, paused and stepped', async () => {
    const players = Array(4).fill('legal');
    const page = await open(atTable(whist, whistAfter(0, { players, winningScore: 2 })));
    await page.getByRole('button', { name: 'Pause' }).click();
    await page.getByRole('button', { name: 'Step' }).click();
    await page.locator('.played').waitFor();
    assert.equal(await page.locator('.holding [data-face]').count(), 51);
    await page.getByLabel('Speed').selectOption('instant');
    await page.getByRole('button', { name: 'Resume' }).click();
    await page.getByRole('button', { name: 'New game' }).waitFor();
  });
});
