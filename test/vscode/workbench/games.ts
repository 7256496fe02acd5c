import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../support/table.ts';

/** Writes a game file and starts its game from the Explorer. */
export async function playFile(bench, name, lines, command = 'Play Whist') {
  writeFileSync(join(bench.folder, name), lines.join('\n'));
  await bench.explorerMenu(name, command);
  return bench.webview();
}

/** The record of the game that was started last, once it meets a condition. */
export function savedRecord(bench, condition = () => true) {
  const folder = join(bench.globalStorage, 'games');
  return until(() => {
    const name = readdirSync(folder)
      .filter((each) => each.endsWith('.json'))
      .sort()
      .at(-1);
    const { record } = JSON.parse(readFileSync(join(folder, name), 'utf8'));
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

/** Double-clicks the first legal card of each turn, for some turns or to the end of the game. */
export async function doubleClickCards(page, turns = Infinity) {
  const legal = page.locator('.hand [aria-disabled="false"]');
  const end = page.getByRole('dialog');
  for (let turn = 0; turn < turns; turn++) {
    await legal.or(end).first().waitFor();
    if (await end.isVisible()) return;
    const played = await legal.first().elementHandle();
    await played.dblclick();
    await played.waitForElementState('hidden');
  }
}
