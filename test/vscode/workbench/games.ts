import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../support/table.ts';

/** Writes a game file and starts its game from the Explorer. */
export async function playFile(bench, name, lines, command = 'Play Whist') {
  writeFileSync(join(bench.folder, name), lines.join('\n'));
  await bench.explorerMenu(name, command);
  return bench.webview();
}

/** The record of the game that was started last, or some games before, once it meets a condition. */
export function savedRecord(bench, condition = () => true, gamesAgo = 0) {
  const folder = join(bench.globalStorage, 'games');
  return until(() => {
    const name = (existsSync(folder) ? readdirSync(folder) : [])
      .filter((each) => each.endsWith('.jsonl'))
      .sort()
      .at(-1 - gamesAgo);
    if (!name) return false;
    // In the browser's host, a new file is empty for a moment.
    const line = readFileSync(join(folder, name), 'utf8').split('\n')[1];
    if (!line) return false;
    const { record } = JSON.parse(line);
    return condition(record) && record;
  });
}

/** A card in the human's Whist hand. */
export function card(page, name) {
  return page.getByRole('button', { name });
}

/** The names of the cards in the human's Whist hand. */
export async function handIn(page) {
  const cards = page.locator('.hand button');
  await cards.first().waitFor();
  return cards.evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));
}

/** Double-clicks the first legal card of each turn, or clicks its first legal bid, for some turns or to the end of the game. */
export async function doubleClickCards(page, turns = Infinity) {
  const legal = page.locator(':is(.hand, .bids) [aria-disabled="false"]');
  const end = page.getByRole('dialog');
  const nextDeal = page.getByRole('button', { name: 'Next deal' });
  for (let turn = 0; turn < turns; turn++) {
    await legal.or(end).or(nextDeal).first().waitFor();
    if (await nextDeal.isVisible()) {
      await nextDeal.click();
      await legal.first().waitFor();
    }
    if (await end.isVisible()) return;
    const played = await legal.first().elementHandle();
    const isBid = await page.locator('.bids').isVisible();
    await (isBid ? played.click() : played.dblclick());
    await played.waitForElementState('hidden');
  }
}

/** Plays the first card into the first free cell, once it is the human's turn. */
export async function placeCard(page) {
  await page.getByText('Your turn').first().waitFor();
  await page.locator('.cards [aria-pressed]').first().click();
  const cell = await page.locator('[data-content="empty"]').first().getAttribute('data-cell');
  await page.locator(`[data-cell="${cell}"]`).click();
  await page.locator(`[data-cell="${cell}"][data-content="card"]`).waitFor();
}

/** Does so on each page in turn, for the moves from one number up to another. */
export async function placeCards(pages, from, to) {
  for (let move = from; move < to; move++) await placeCard(pages[move % pages.length]);
}
