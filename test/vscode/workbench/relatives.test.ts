import assert from 'node:assert/strict';
import { itInFull } from '../../support/breadth.ts';
import { doubleClickCards, handIn, playFile, savedRecord } from './games.ts';
import { workbench } from './support/index.ts';

const GAMES = [
  {
    title: 'Oh Hell',
    keys: ['game=oh-hell', 'nbPlayers=3', 'handSizes=3,1', 'player2=level1'],
    decisions: 6,
  },
  { title: 'German Whist', keys: ['game=german-whist'], decisions: 26 },
];

describe('In the workbench,', () => {
  for (const { title, keys, decisions } of GAMES)
    itInFull(
      `${title} is played to its end, through a reload in mid-deal, and reviewed`,
      async () => {
        const bench = workbench();
        const lines = [...keys, 'player0=human', 'player1=level1', 'thinkingTime=0'];
        const page = await playFile(bench, `a-${decisions}.properties`, lines);
        await page.getByLabel('Speed').selectOption('instant');
        await doubleClickCards(page, 2);
        await page.locator('.hand.to-play').waitFor();
        const held = await handIn(page);
        await bench.reloadWindow();
        assert.deepEqual(await handIn(page), held);

        await doubleClickCards(page);
        const { scores } = await savedRecord(bench, ({ winner }) => winner !== null);
        assert.deepEqual(await page.locator('.plate .score').allTextContents(), scores.map(String));
        await page.getByRole('button', { name: 'Review' }).click();
        await bench
          .webview()
          .getByText(`${decisions} decisions valued`)
          .waitFor({ timeout: 120_000 });
      },
    );

  it('Oh Hell starts for four on hands of 7 down to 1, and a new file asks how many play', async () => {
    const bench = workbench();
    await bench.runCommand('Whist: Play at My Level…');
    await bench.pick('Oh Hell');
    const { settings } = await savedRecord(bench, ({ game }) => game === 'oh-hell');
    assert.deepEqual([settings.players.length, settings.handSizes], [4, [7, 6, 5, 4, 3, 2, 1]]);

    await bench.runCommand('Whist: New Game File…');
    for (const label of ['Oh Hell', '3 players', 'human', 'smart', 'legal', 'Quick'])
      await bench.pick(label);
    await bench.saveAs('three.properties');
    await bench.page.getByText('Play: You, smart, legal · 3 deals for 3').waitFor();
  });

  itInFull('a lobby for Oh Hell has as many seats as the host asks for', async () => {
    const bench = workbench();
    await bench.runCommand('Whist: Play with Friends…');
    for (const label of ['Oh Hell', '6 players', 'This machine only']) await bench.pick(label);
    const seats = bench.webview().getByRole('list', { name: 'Seats' });
    await seats.waitFor();
    assert.equal(await seats.getByRole('listitem').count(), 6);
  });
});
