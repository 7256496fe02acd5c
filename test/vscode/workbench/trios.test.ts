import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playFile, savedRecord } from './games.ts';
import { workbench } from './support/index.ts';

const cell = (page, row, column) =>
  page.getByRole('gridcell', { name: `Row ${row}, column ${column}:` });
const held = (page, name) => page.getByRole('button', { name: `${name},` });

describe('Three Trios in the workbench', () => {
  it("gives two humans a panel each, and keeps Red's hints out of Blue's", async () => {
    const bench = workbench();
    writeFileSync(join(bench.folder, 'row.txt'), '1 3\nCCC');
    writeFileSync(
      join(bench.folder, 'four.txt'),
      'Ant 1 1 1 1\nBee 2 2 2 2\nCat 3 3 3 3\nDog 4 4 4 4',
    );
    const lines = ['grid=row.txt', 'cards=four.txt', 'shuffle=false', 'blue=human'];
    const red = await playFile(bench, 'two.properties', lines, 'Play Three Trios');
    const blue = bench.webview(1);
    await held(blue, 'Bee').click();
    await blue.locator('body').evaluate(() => {
      window.aids = [];
      window.addEventListener('message', ({ data }) =>
        window.aids.push(data.snapshot?.switchedHelp),
      );
    });
    await red.getByText('select a card').first().waitFor();
    await held(red, 'Ant').click();
    await cell(red, 0, 0).click();
    await blue.getByText('Now choose a cell').first().waitFor();
    await cell(blue, 0, 1).click();
    await red.getByRole('gridcell', { name: "Blue's Ant" }).waitFor();

    await held(red, 'Cat').click();
    await red.getByRole('button', { name: 'Flip counts' }).click();
    await cell(red, 0, 2).hover();
    await red.locator('.hint-mark').nth(1).waitFor();
    assert.deepEqual(await red.locator('.hint-count').allTextContents(), ['2']);
    await bench.clickToActivate(held(blue, 'Dog'), /Blue/);
    assert.equal(await blue.locator('.hints').count(), 0);

    await bench.clickToActivate(held(red, 'Cat'), /Red/);
    await bench.page.keyboard.press('h');
    await red.locator('.hints').waitFor({ state: 'detached' });
    await bench.runCommand('Three Trios: Toggle Flip Counts');
    await red.locator('.hint-count').waitFor();
    assert.equal(await blue.locator('.hints').count(), 0);

    await bench.runCommand('Whist: Hint');
    await red.locator('.marks [data-mark="best"]').waitFor();
    assert.equal(await red.locator('.hint-count').count(), 1);

    await cell(red, 0, 2).click();
    await blue.getByRole('heading', { name: 'Red wins 3 to 1' }).waitFor();
    assert.deepEqual([...new Set(await blue.locator('body').evaluate(() => window.aids))], [null]);
    assert.equal((await savedRecord(bench, ({ winner }) => winner === 'red')).assisted, true);
  });

  it('is set up with no file, refusing Same with Plus, and played by keyboard', async () => {
    const bench = workbench();
    const { keyboard } = bench.page;
    const tick = (label) =>
      bench.page.locator('.quick-input-list').getByText(label, { exact: true }).click();
    const accept = () => bench.page.getByRole('button', { name: 'OK', exact: true }).click();
    await bench.runCommand('Three Trios: Play with Rules…');
    for (const label of ['Reverse', 'Same', 'Plus']) await tick(label);
    await accept();
    await bench.notification('Same and Plus cannot').waitFor();
    await tick('Same');
    await accept();
    await bench.pick('3x5');
    await bench.pick('corners');

    const page = bench.webview();
    await page.getByText('The lower value wins').waitFor();
    await page.locator('.cards button:focus').waitFor();
    for (const key of ['Enter', 'ArrowDown', 'ArrowRight', 'Enter']) await keyboard.press(key);
    const { settings, moves } = await savedRecord(bench, (record) => record.moves?.length === 2);
    assert.deepEqual(
      [settings.rules, settings.blue, moves[0].row, moves[0].column],
      [['reverse', 'plus'], 'corners', 1, 1],
    );
    await page.locator('.cards button:focus').waitFor();
  });

  it("offers the right game for the wrong command, and a bad grid's own line", async () => {
    const bench = workbench();
    writeFileSync(join(bench.folder, 'ragged.txt'), '2 3\nCCC\nCC');
    await playFile(bench, 'ragged.properties', ['grid=ragged.txt'], 'Play Whist');
    await bench.clickNotificationButton('is a Three Trios file', 'Play Three Trios');
    await bench.clickNotificationButton('ragged.txt:3:', 'Go to Line 3 of ragged.txt');
    await bench.tab('ragged.txt').waitFor();
  });
});
