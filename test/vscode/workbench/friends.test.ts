import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withNewOwner } from '../../../src/store/ids.ts';
import { itInFull } from '../../support/breadth.ts';
import { arrive, DESKTOP, isServed, PHONE } from '../../support/hosting.ts';
import { until } from '../../support/table.ts';
import { savedRecord } from './games.ts';
import { workbench } from './support/index.ts';

const ONE_DEAL = ['game=partnership-whist', 'deals=1', 'seed=known', 'thinkingTime=0'];
const SEATS = ['player0=human', 'player1=guest', 'player2=guest', 'player3=legal'];
const CARD = /^\w+ of (spades|hearts|diamonds|clubs)/;
/** A pick list would draw this as an icon. */
const ODD_NAME = '$(zap) <b>Bo';

const cardsIn = (page, state = {}) => page.getByRole('button', { name: CARD, ...state });
const button = (page, name) => page.getByRole('button', { name });
const tabTitles = (bench) => bench.page.locator('.tabs-container .tab').allInnerTexts();

async function handIn(page) {
  await cardsIn(page).first().waitFor();
  return cardsIn(page).evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel));
}

/** Plays some cards, each on the page whose turn it is. */
async function playCards(pages, count) {
  for (let played = 0; played < count; played++) {
    const card = await until(async () => {
      for (const page of pages) {
        const [legal] = await cardsIn(page, { disabled: false }).elementHandles();
        if (legal) return legal;
      }
    });
    // Another key between two Enters shows the page that the second is no slip.
    await card.press('Shift');
    await card.press('Enter');
    await card.waitForElementState('hidden');
  }
}

/** Answers the question of who may reach the table, and gives the lobby's link. */
async function openLobby(bench) {
  await bench.page.getByPlaceholder('Who may reach the table?').waitFor();
  await bench.pick('This machine only');
  return bench.webview().getByLabel('Link for friends').inputValue();
}

describe('Play with friends, in the workbench,', () => {
  const friends = [];
  async function invite(device, link, name, choice) {
    friends.push(await arrive(workbench().page.context().browser(), device, link, name, choice));
    return friends.at(-1);
  }
  afterEach(() => Promise.all(friends.splice(0).map((page) => page.context().close())));

  it('opens a lobby from the palette, and stops listening when its tab is closed', async () => {
    const bench = workbench();
    await bench.runCommand('Whist: Play with Friends…');
    await bench.pick('Three Trios');
    const link = await openLobby(bench);
    await invite(PHONE, link, 'Ann', /^Sit/);
    await button(bench.webview(), /^Start$/).click();
    await bench.webview().getByRole('grid', { name: 'Board' }).waitFor();
    await bench.closeAllEditors();
    await until(async () => !(await isServed(link)));
  });

  itInFull('forgets the seats of a game that is deleted unfinished', async () => {
    const bench = workbench();
    const saves = join(bench.globalStorage, 'games');
    const item = bench.page.locator('.quick-input-widget .monaco-list-row').first();
    const listGames = async () => {
      await bench.runCommand('Whist: Resume or Review a Game…');
      await item.getByText('with friends').waitFor();
    };
    await bench.runCommand('Whist: Play with Friends…');
    await bench.pick('Three Trios');
    await invite(PHONE, await openLobby(bench), 'Ann', /^Sit/);
    await button(bench.webview(), /^Start$/).click();
    await bench.webview().getByRole('grid', { name: 'Board' }).waitFor();
    await bench.closeAllEditors();
    await listGames();
    const name = readdirSync(saves).sort().at(-1);
    const text = readFileSync(join(saves, name));
    await item.getByLabel('Delete').click();
    await button(bench.page.locator('.monaco-dialog-box'), 'Delete').click();
    await until(() => !existsSync(join(saves, name)));

    // Put back, it is hosted afresh. With its secrets it would be served at once, and Ann let in.
    writeFileSync(join(saves, `${withNewOwner(name)}.jsonl`), text);
    await listGames();
    await item.click();
    await openLobby(bench);
  });

  it("plays Partnership Whist to its end, through a guest's reload and the host's", async () => {
    const bench = workbench();
    const host = bench.webview();
    writeFileSync(join(bench.folder, 'club.properties'), [...ONE_DEAL, ...SEATS].join('\n'));
    await bench.openFile('club.properties');
    // A lens that is being drawn again takes no click.
    const lens = bench.page.getByText(/Play\swith\sFriends: .* a\ssecret\sseed/);
    const question = bench.page.getByPlaceholder('Who may reach the table?');
    await lens.click();
    await question.waitFor({ timeout: 10_000 }).catch(() => lens.click());
    const link = await openLobby(bench);
    const phone = await invite(PHONE, link, 'Ann', /^Sit.*West/);
    const desktop = await invite(DESKTOP, link, ODD_NAME, /^Sit.*North/);
    const watcher = await invite(DESKTOP, link, 'Cy', 'Watch');
    await host.getByLabel('Speed').selectOption('instant');
    await button(host, /^Start$/).click();
    const players = [host, phone, desktop];

    await playCards(players, 6);
    const held = await handIn(phone);
    await phone.reload();
    assert.deepEqual(await handIn(phone), held);

    await playCards(players, 6);
    const hands = await Promise.all(players.map(handIn));
    await bench.reloadWindow();
    // A page keeps its old table while it is cut off, and makes no move until it is back.
    for (const page of players) await page.getByText(/^Connected$/).waitFor();
    assert.deepEqual(await Promise.all(players.map(handIn)), hands);
    await button(host, 'People').click();
    await host.getByLabel('Speed').selectOption('instant');
    await button(host, 'Back to the table').click();
    assert.equal(await cardsIn(watcher).count(), 0);
    await playCards(players, 27);

    const { deals, settings } = await savedRecord(bench, ({ winner }) => winner !== null);
    assert.equal(deals[0].plays.length, 52);
    assert.match(settings.seed, /^\w{32}$/);
    for (const page of [...players, watcher]) await button(page, 'Download the record').waitFor();
    await bench.runCommand('Whist: Save Record…');
    await bench.saveAs('club.whist.json');
    await bench.notification('Saved club.whist.json').waitFor();
  });

  itInFull(
    'keeps its secrets from its host, and its seats through a hidden tab, a crash and closing',
    async () => {
      const bench = workbench();
      const host = bench.webview();
      const sideBar = bench.page.locator('.part.sidebar');
      const list = bench.page.locator('.quick-input-widget');
      const explorer = () => bench.runCommand('View: Show Explorer');
      await bench.page.getByRole('tab', { name: 'Whist & Three Trios' }).click();
      await sideBar.getByRole('treeitem', { name: 'Play with Friends…' }).dblclick();
      await bench.pick('Partnership Whist');
      const link = await openLobby(bench);
      const guest = await invite(PHONE, link, ODD_NAME, /^Sit/);
      await host.getByText('Friends elsewhere', { exact: true }).click();
      await button(host, 'Open the Ports view').click();
      await bench.page.locator('.part.panel').getByText('Forward a Port').first().waitFor();
      await bench.runCommand('View: Toggle Panel Visibility');
      await button(host, /^Start/).click();
      const hand = await handIn(guest);
      assert.deepEqual(await tabTitles(bench), ['Partnership Whist with friends']);

      const seed = (await savedRecord(bench)).settings.seed.slice(0, 8);
      await bench.runCommand('Whist: Save Record…');
      await bench.notification('stays hidden until it ends').waitFor();
      await bench.runCommand('Whist: Resume or Review a Game…');
      const item = list.locator('.monaco-list-row').first();
      await item.getByText('with friends').waitFor();
      assert.ok((await item.innerText()).replaceAll('\u200b', '').includes(ODD_NAME));
      assert.ok(!(await item.innerHTML()).includes(seed));
      assert.equal(await item.getByLabel(/^Review/).count(), 0);
      await bench.runCommand('Whist: Play with Seed…');
      await list
        .getByText(/with Seed$|^Choose a Game$/)
        .first()
        .waitFor();
      assert.ok(!(await list.locator('.quick-input-box input').inputValue()).includes(seed));

      // Neither Home nor a game file is there to wake the extension.
      await explorer();
      writeFileSync(join(bench.folder, 'notes.txt'), 'notes');
      await bench.openFile('notes.txt');
      const away = guest.getByText('Not connected');
      for (const stop of [() => bench.reloadWindow(), () => bench.killExtensionHost()]) {
        await Promise.all([away.waitFor(), stop()]);
        await away.waitFor({ state: 'hidden' });
        await handIn(host);
        assert.deepEqual(await handIn(guest), hand);
        assert.deepEqual(await tabTitles(bench), ['notes.txt', 'Partnership Whist with friends']);
      }

      await bench.closeAllEditors();
      await away.waitFor();
      await bench.runCommand('Whist: Resume or Review a Game…');
      await item.getByText('with friends').click();
      await away.waitFor({ state: 'hidden' });
      assert.deepEqual(await handIn(guest), hand);

      await bench.runCommand('Whist: Resume or Review a Game…');
      await item.getByLabel('Delete').click();
      await button(bench.page.locator('.monaco-dialog-box'), 'Delete').click();
      await bench.tab('Partnership Whist with friends').waitFor({ state: 'detached' });
      await until(async () => !(await isServed(link)));
    },
  );
});
