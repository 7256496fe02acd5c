import assert from 'node:assert/strict';
import { playFile } from './games.ts';
import { workbench } from './support/index.ts';

describe('Getting started in the workbench', () => {
  it('leads from the walkthrough to a new file, whose lens plays it, with a guide at the table', async () => {
    const bench = workbench();
    await bench.runAndPick('Welcome: Open Walkthrough...', 'Get Started with Whist');
    await bench.page.getByText('Change a file').click();
    await bench.page.getByRole('button', { name: 'New Game File', exact: true }).click();
    // The walkthrough may take the focus back at any moment, as this click does.
    await bench.page.getByPlaceholder('For which game?').waitFor();
    await bench.page.getByText('Choose your opponents').click();
    for (const label of ['Whist', 'human', 'expert', 'smart', 'legal', 'Quick'])
      await bench.pick(label);
    await bench.saveAs('new.properties');
    await bench.page.getByText('Play: You, expert, smart, legal · to 6 · a fresh seed').click();
    await bench.webview().getByRole('button', { name: 'How to play' }).click();
    await bench.webview().getByText('The highest trump takes the trick').waitFor();
  });

  it("keeps a user's text plain in the table and in pick lists", async () => {
    const bench = workbench();
    const name = '<img src=x onerror=alert(1)>';
    const page = await playFile(bench, 'plain.properties', [
      '# $(zap) first',
      `name1=${name}`,
      'seed=$(zap)[x](command:whist.rerun)',
    ]);
    await page.locator('.plate').getByText(name).waitFor();
    assert.equal(await page.locator('img, a').count(), 0);

    const list = bench.page.locator('.quick-input-list');
    for (const [command, filter] of [
      ['Whist: Resume or Review a Game…', 'onerror'],
      ['Play Whist', 'plain'],
    ]) {
      await bench.runCommand(command);
      await list
        .getByText(/seed|\.properties/)
        .first()
        .waitFor();
      await bench.page.keyboard.type(filter);
      await list.getByText('(zap)').first().waitFor();
      assert.equal(await list.locator('.codicon-zap').count(), 0);
      await bench.page.keyboard.press('Escape');
    }
  });
});
