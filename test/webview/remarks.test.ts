import assert from 'node:assert/strict';
import { partnershipWhist as game } from '../../src/engine/partnership/game.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { cellsNamedIn } from '../../src/engine/trios/moveText.ts';
import { afterCall } from '../support/pairs.ts';
import { atTable, inReplay, pagesInChromium } from './page.ts';
import { CLASSIC, triosAfter } from './positions.ts';

describe('Asking what a card said', () => {
  const open = pagesInChromium();
  const state = afterCall('AH 8H 5H 2H KH 6H 7H', ['human', 'expert', 'expert', 'expert']);
  const noteOn = (page) => page.getByRole('region', { name: 'What the card says' });

  it('works on the table, in the previous trick and in the score sheet, and sends the host nothing', async () => {
    const page = await open(atTable(game, state, {}, { assisted: true }), { hasTouch: true });
    await page.getByRole('button', { name: 'North: Six of hearts' }).tap();
    await noteOn(page).getByText("North's six of hearts calls for trumps").waitFor();
    await page.getByRole('log').getByText('calls for trumps').waitFor();
    await page.keyboard.press('w');
    await noteOn(page).getByText("West's king of hearts says nothing").waitFor();
    await page.keyboard.press('Escape');
    await noteOn(page).waitFor({ state: 'detached' });

    await page.keyboard.press('p');
    await page.locator('.previous').getByRole('button', { name: 'West: Ace of hearts' }).click();
    await noteOn(page).getByText("West's ace of hearts invites partner").waitFor();
    await page.keyboard.press('l');
    await page.getByRole('button', { name: '2♥' }).press('Enter');
    await noteOn(page).getByText("South's two of hearts says nothing").waitFor();
    assert.deepEqual(await page.evaluate('sent.filter((type) => !/ready|focus/.test(type))'), []);
    await page.keyboard.press('i');
    await noteOn(page).waitFor({ state: 'detached' });
  });

  it("gives a computer player's reason in a replay", async () => {
    const page = await open(inReplay(game, state));
    await page.keyboard.press('End');
    await page.getByRole('button', { name: 'North: Six of hearts' }).click();
    await noteOn(page).getByText("North's reason: The six of hearts").waitFor();
  });

  it("shows a bot's note as text in a replay, and the answer of a player who is asked", async () => {
    const ask = async (at) => ({ player: 'new.py', move: game.legalMoves(at)[0], note: 'Fixed' });
    const page = await open(inReplay(game, state, { notes: { 5: '<b>Low</b>' }, ask }));
    await page.keyboard.press('End');
    await page.getByRole('button', { name: 'North: Six of hearts' }).click();
    await noteOn(page).getByText("North's note: <b>Low</b>").waitFor();
    await page.getByRole('button', { name: 'Back a move' }).click();
    await page.getByRole('status').getByText("North's note: <b>Low</b>").waitFor();
    await page.getByRole('button', { name: 'Ask a player' }).click();
    await page
      .getByRole('status')
      .getByText(/new.py would play .+ next.\sFixed/)
      .waitFor();
  });

  it('asks by keyboard before a hint in a rated game, and gives it once the user agrees', async () => {
    const page = await open(atTable(game, state));
    const question = page.getByRole('alertdialog', { name: /no longer be rated/ });
    for (const answer of [['Escape'], ['Tab', 'Enter']]) {
      await page.keyboard.press('i');
      await question.waitFor();
      for (const key of answer) await page.keyboard.press(key);
      await question.waitFor({ state: 'detached' });
    }
    await page.locator('.status[data-hint="true"]').waitFor();
  });

  it('has its like in Three Trios, where the cells that a reason names are marked', async () => {
    const page = await open(atTable(threeTrios, triosAfter(4, CLASSIC, { red: 'human' })));
    await page.getByRole('button', { name: 'Hint', exact: true }).click();
    const [, ...named] = cellsNamedIn(await page.locator('.status[data-hint="true"]').innerText());
    assert.notDeepEqual(named, []);
    assert.deepEqual(
      await page
        .locator('.marks .named')
        .evaluateAll((all) => all.map((each) => each.style.gridArea)),
      named.map(([row, column]) => `${row + 1} / ${column + 1}`),
    );
  });
});
