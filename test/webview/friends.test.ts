import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { newSecrets } from '../../src/friends/guestList.ts';
import { serveTable } from '../../src/friends/serve.ts';
import { itInFull } from '../support/breadth.ts';
import { runtimeIn } from '../support/cli.ts';
import { startBidding } from '../support/ohHell.ts';
import { roomWith, until } from '../support/table.ts';
import { position } from '../support/whist.ts';
import { FIND_FAULTS, WCAG_22_AA } from './checks.ts';
import { chromiumForSuite } from './page.ts';
import { BEFORE_COMBO } from './screens.ts';

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };
const PHONE = { viewport: UPRIGHT, isMobile: true, hasTouch: true };
const PLAYERS = ['human', 'human', 'legal', 'legal'];
const SUITS = 'AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432';
const whistWith = (settings) => position(SUITS, '', { players: PLAYERS, ...settings });
const button = (page, name) => page.getByRole('button', { name });
const plates = (page) => page.locator('.plate :is(.name, .type)').allInnerTexts();

/** Runs in the page: what is out of sight, or too small for a thumb. */
const FIND_HARD_TARGETS = `[...document.querySelectorAll('.tool, .hand button, .bids button, .end .action, .places :is(.action, select)')]
  .filter((target) => {
    const { width, height, right, bottom } = target.getBoundingClientRect();
    return Math.min(width, height) < 43 || right > innerWidth + 1 || bottom > innerHeight + 1;
  })
  .map((target) => 'hard to tap: ' + (target.ariaLabel ?? target.textContent))`;

/** Looks at a page upright in the light theme, and sideways in the dark. */
async function assertFitsPhone(page) {
  await page.evaluate(axe.source);
  for (const [size, colorScheme] of [
    [SIDEWAYS, 'dark'],
    [UPRIGHT, 'light'],
  ]) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction(
      (isLight) => document.body.matches('.vscode-light') === isLight,
      colorScheme === 'light',
    );
    const { violations } = await page.evaluate((options) => window.axe.run(options), WCAG_22_AA);
    const faults = [
      ...(await page.evaluate(FIND_FAULTS)),
      ...(await page.evaluate(FIND_HARD_TARGETS)),
      ...violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`),
    ];
    assert.deepEqual({ colorScheme, faults }, { colorScheme, faults: [] });
  }
}

describe("A guest's page on a phone", () => {
  const { newPage, onClose } = chromiumForSuite();

  async function host(game, state) {
    const table = roomWith().start({ game, state, origin: {}, friends: [] });
    const { platform } = runtimeIn('.');
    const secrets = newSecrets({ listen: '127.0.0.1', port: 0, address: null, hasSetCards: false });
    const hosting = { platform, listen: platform.listen, isResuming: false, keep() {} };
    const served = await serveTable(table, secrets, hosting);
    onClose(() => table.close());
    onClose(served.close);
    return { table, served, link: served.hosted.invitation };
  }

  async function open(link, phone) {
    const page = await newPage(PHONE, phone);
    await page.goto(link);
    return page;
  }

  async function sit(page, name) {
    await page.getByLabel('Your name').fill(name);
    await button(page, /^Sit/).first().tap();
    await page.locator('.places [aria-current="true"], .felt').waitFor();
    return page;
  }

  it('has every seat in sight, lifts a card at one tap and plays it at the next', async () => {
    const { link, table } = await host(whist, whistWith());
    const ann = await open(link);
    await button(ann, 'Watch').waitFor();
    await assertFitsPhone(ann);
    await sit(ann, 'Ann');
    const ben = await sit(await open(link), 'Ben');
    await ann.getByText('Your lead: tap a card to lift it, and again to play it').waitFor();
    await ben.getByText("Ann's lead").waitFor();
    await until(async () => (await ann.title()) === 'Your turn · Whist');
    await assertFitsPhone(ann);

    for (const name of ['Ace of spades', 'Two of spades']) {
      await button(ann, name).tap();
      await button(ann, name).and(ann.locator('[data-lifted="true"]')).waitFor();
    }
    assert.deepEqual(whist.moves(table.playable.state), []);
    await button(ann, 'Two of spades').tap();
    await ben.getByText(/^Your turn: tap/).waitFor();
    await until(async () => (await ann.title()) === 'Whist');

    // A keyboard needs no lifting.
    await button(ben, 'King of hearts').press('Enter');
    await button(ben, 'King of hearts').waitFor({ state: 'detached' });
    assert.deepEqual(whist.moves(table.playable.state).slice(0, 2), ['2S', 'KH']);
  });

  it('has room for seven, at the bid and between deals', async () => {
    const players = ['human', ...Array(6).fill('legal')];
    const { link } = await host(ohHell, startBidding({ players, handSizes: [1, 7], dealer: 6 }));
    const ann = await sit(await open(link), 'Ann');
    await button(ann, 'Bid 0').tap();
    await ann.locator('.hand.to-play button').dblclick();
    await button(ann, 'Next deal').waitFor();
    await assertFitsPhone(ann);
    await button(ann, 'Next deal').tap();
    await button(ann, 'Bid 7').waitFor();
    await assertFitsPhone(ann);
  });

  itInFull('is one of five that play Oh Hell to its end', async () => {
    const names = ['Ann', 'Ben', 'Cat', 'Dan', 'Eve'];
    const players = names.map(() => 'human');
    const { link, table } = await host(
      ohHell,
      startBidding({ players, handSizes: [2, 1], dealer: 4 }),
    );
    const pages = [];
    for (const name of names) pages.push(await sit(await open(link), name));
    await pages[0].getByText(/^Your bid: tap/).waitFor();
    await assertFitsPhone(pages[0]);

    for (let move = 0; move < 25; move++) {
      if (move === 15) await button(pages[2], 'Next deal').tap();
      const page = pages[table.playable.state.toPlay];
      const [legal] = ohHell.legalMoves(table.playable.state);
      if (typeof legal === 'number') await button(page, `Bid ${legal}`).tap();
      else await page.locator('.hand [aria-disabled="false"]').first().dblclick();
      await until(() => ohHell.moves(table.playable.state).length > move);
    }
    const standings = names.map((name, seat) => `${name} ${table.playable.state.scores[seat]}`);
    for (const page of pages) {
      await button(page, 'Rematch').waitFor();
      assert.deepEqual((await page.locator('.standings li').allTextContents()).sort(), standings);
    }
    await assertFitsPhone(pages[4]);
  });

  it('keeps names as text, moves to a second tab, and says who is away or cut off', async () => {
    const { link, served } = await host(
      threeTrios,
      threeTrios.setup.reseat(BEFORE_COMBO, PLAYERS.slice(0, 2)),
    );
    const first = await sit(await open(link), 'Ann');
    const ben = await sit(await open(link), '<img src=x>Ben');
    const ann = await open(link, first.context());
    await first.getByText('You have opened the table in another tab').waitFor();
    await ann.getByText('Connected', { exact: true }).waitFor();
    await ann.locator('.felt').waitFor();
    const read = async () => (await plates(ann)).map((text) => text.trim());
    assert.deepEqual(await read(), ['Ann', 'Red, you', '<img src=x>Ben', 'Blue, friend']);

    assert.equal(await ben.locator('[data-near="true"]').getAttribute('aria-label'), 'Blue');

    await ben.close();
    await ann.getByText('Connected · <img src=x>Ben is away').waitFor();
    assert.equal((await read()).at(-1), 'Blue, away');
    await assertFitsPhone(ann);
    await served.close();
    await ann.getByText('Not connected. Trying again…').waitFor();
  });

  it('plays at a quick double tap, and downloads the record at the end', async () => {
    const { link } = await host(
      whist,
      whistWith({ players: PLAYERS.with(1, 'legal'), winningScore: 1 }),
    );
    const ann = await sit(await open(link), 'Ann');
    await ann.getByText(/^Your lead/).waitFor();
    await button(ann, 'Ace of spades').dblclick();
    await button(ann, 'Rematch').waitFor();
    await assertFitsPhone(ann);
    const [download] = await Promise.all([
      ann.waitForEvent('download'),
      button(ann, 'Download the record').tap(),
    ]);
    assert.match(download.suggestedFilename(), /\.whist\.json$/);
    const { value } = whist.records.read(JSON.parse(readFileSync(await download.path(), 'utf8')));
    assert.deepEqual([whist.moves(value)[0], value.settings.names[0]], ['AS', 'Ann']);
  });
});
