import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLUB_PBN } from '../../support/boards.ts';
import { itInFull } from '../../support/breadth.ts';
import { doubleClickCards, savedRecord } from './games.ts';
import { workbench } from './support/index.ts';

describe('A PBN file in the workbench', () => {
  itInFull('has a board played, compared with expert and solved', async () => {
    const bench = workbench();
    // East deals the last board, so South leads.
    const pbn = `${CLUB_PBN}[Dealer "E"]\n[Contract "3NT"]`;
    writeFileSync(join(bench.folder, 'club.pbn'), Buffer.from(pbn, 'latin1'));
    await bench.explorerMenu('club.pbn', 'Play Whist');
    await bench.pick('Board 6');
    const table = bench.webview();
    await table.getByLabel('Speed').selectOption('instant');
    await doubleClickCards(table);
    const { deals, winner } = await savedRecord(bench, (record) => record.winner !== null);
    assert.deepEqual(
      deals.map(({ dealer, trump }) => [dealer, trump]),
      [[3, null]],
    );

    const numbers = table.locator('.duplicate b');
    await numbers.nth(2).waitFor({ timeout: 60_000 });
    const [own, , perfect] = (await numbers.allTextContents()).map(Number);
    assert.equal(own > 6, winner === 0);

    await table.getByRole('button', { name: "Expert's line" }).click();
    const expert = bench.webview();
    await expert.getByRole('navigation', { name: 'Replay' }).waitFor();
    await expert.getByRole('button', { name: "Expert's line", pressed: true }).waitFor();
    await expert.getByRole('slider', { name: 'Move' }).press('Home');
    await expert.getByText('0 / 52', { exact: true }).waitFor();
    await expert.getByRole('button', { name: 'Hindsight' }).click();
    const solved = expert.locator('.solved');
    await solved.nth(12).waitFor({ timeout: 60_000 });
    assert.equal(
      Math.max(...(await solved.allTextContents()).map((text) => parseInt(text))),
      perfect,
    );
    for (const move of [1, 2, 3]) {
      await expert.getByRole('button', { name: 'Next move' }).click();
      await expert.getByText(`${move} / 52`, { exact: true }).waitFor();
      await solved.first().waitFor();
    }
  });
});
