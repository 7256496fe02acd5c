import assert from 'node:assert/strict';
import { germanWhist } from '../../src/engine/german/game.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { moveInWords } from '../../src/engine/tricks/moveText.ts';
import { until } from '../support/table.ts';
import { atTable, inReplay, pagesInChromium } from './page.ts';
import { germanAfter, ohHellAfter, UNDERBID } from './positions.ts';

const tallies = (page) => page.locator('.tally').allTextContents();
const heard = (page, text) =>
  page.getByRole('log').getByText(text).first().waitFor({ state: 'attached' });
const ownBid = (page) => page.locator('[data-seat="0"] [data-has-bid="true"]').textContent();

describe('The page of Oh Hell', () => {
  const open = pagesInChromium();
  const toBid = (settings) => open(atTable(ohHell, ohHellAfter(3, 0, { dealer: 2, ...settings })));

  for (const count of [3, 5, 6, 7])
    it(`seats ${count} clockwise, each card of a trick in its player's order`, async () => {
      const page = await open(inReplay(ohHell, ohHellAfter(count, 2 * count)));
      await page.keyboard.press('End');
      await page.locator('.played[data-won="true"]').waitFor();
      const ring = await page.locator('.trick').boundingBox();
      for (const part of ['.seat', '.played']) {
        const turns = [];
        for (let seat = 1; seat < count; seat++) {
          const { x, y, width, height } = await page
            .locator(`${part}[data-seat="${seat}"]`)
            .boundingBox();
          const [across, down] = [
            x + width / 2 - ring.x - ring.width / 2,
            y + height / 2 - ring.y - ring.height / 2,
          ];
          turns.push(Math.atan2(across, -down));
        }
        assert.deepEqual(
          turns,
          turns.toSorted((one, other) => one - other),
        );
      }
    });

  for (const [keys, handSize, bid] of [
    [['3'], 7, 3],
    [['0'], 7, 0],
    [['1'], 12, 1],
    [['1', '2'], 12, 12],
    [['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter'], 7, 2],
    [['Enter', 'ArrowLeft', 'Enter'], 7, 7],
  ])
    it(`bids ${bid} of ${handSize} at the keys ${keys.join(' ')}`, async () => {
      const page = await toBid({ handSizes: [handSize] });
      await page.locator('.bids:focus').waitFor();
      for (const key of keys) await page.keyboard.press(key);
      assert.equal(await ownBid(page), `bid ${bid}`);
      await heard(page, `You bid ${bid}.`);
    });

  it('says why a bid is forbidden, refuses it, and takes another at one click', async () => {
    const page = await open(atTable(ohHell, ohHellAfter(3, 2)));
    assert.deepEqual(await tallies(page), ['yet to bid', 'bid 0', 'bid 1']);
    await page.getByText('1 trick bid').waitFor();
    await page.locator('.status').getByText('The dealer may not bid 6').waitFor();
    await heard(page, 'Your bid. The dealer may not bid 6');
    await page.keyboard.press('6');
    await page.getByRole('alert').getByText('must not add up').waitFor();
    await page.getByRole('button', { name: 'Bid 7' }).click();
    await page.locator('.goal').getByText('Overbid by 1').waitFor();
    assert.deepEqual(await tallies(page), ['won 0 of 7', 'won 0 of 0', 'won 0 of 1']);
    await page.keyboard.press('b');
    await heard(page, 'You: won 0 of 7. West: won 0 of 0. East: won 0 of 1. Overbid by 1.');
  });

  it('gives the digits back to the hand once the bid is made', async () => {
    const state = ohHellAfter(3, 2);
    const card = state.hands[0].findLast(([rank]) => rank <= '9');
    const page = await open(atTable(ohHell, state));
    await page.keyboard.press('0');
    await page.locator('.goal').getByText('Underbid by 6').waitFor();
    await page.keyboard.type(card);
    await page.locator(`.hand :focus [data-face="${card}"]`).waitFor();
  });

  it('hints a bid in points', async () => {
    const page = await toBid();
    await page.keyboard.press('i');
    await page.getByRole('button', { name: /^Bid \d, [\d.]+ points expected, advised$/ }).waitFor();
    await page
      .locator('.status')
      .getByText(/^Hint: .*expected points\.$/)
      .waitFor();
  });

  it('keeps the score sheet, and sums up a deal', async () => {
    const page = await open(atTable(ohHell, UNDERBID));
    await page.keyboard.press('l');
    const row = page.getByRole('row', { name: '2 ♥' });
    await row.waitFor();
    assert.deepEqual(
      await row.getByRole('img').evaluateAll((all) => all.map((each) => each.ariaLabel)),
      [
        'Bid 0, missed with 2 tricks, score 2',
        'Bid 0, made with 0 tricks, score 10',
        'Bid 1, missed with 0 tricks, score 0',
      ],
    );
    assert.deepEqual(await page.locator('.summary li').allTextContents(), [
      'West +10',
      'You +2',
      'East 0',
    ]);
    assert.deepEqual(await tallies(page), ['won 2, bid 0', 'won 0 of 0', 'won 0 of 1']);
    await page.getByRole('button', { name: 'Next deal' }).click();
    await heard(page, /^Deal 2\. Trumps are \w+\. 1 card each\. You deal\. The .* is turned up\.$/);
  });

  it('marks a mistaken bid and the better one in a review', async () => {
    const page = await open(inReplay(ohHell, UNDERBID));
    await page.getByRole('button', { name: 'Review' }).click();
    await page.getByRole('button', { name: /Deal 1, the bid.* points Bid 0 chosen/ }).click();
    await page.getByRole('button', { name: 'Bid 0, the move played' }).waitFor();
    await page.getByRole('button', { name: 'Bid 2, the best move' }).waitFor();
  });
});

describe('The page of German Whist', () => {
  const open = pagesInChromium();

  it('shows and reads out the prize and the draws, but not the card that the other drew', async () => {
    const state = germanAfter(0, { players: ['human', 'legal'], thinkingTime: 0 });
    const { stock, trump } = state.deal;
    const best = state.hands[0].find(([rank]) => rank === 'A');
    assert.ok(state.hands[1].some(([, suit]) => suit === best[1]) || best[1] === trump);
    const page = await open(atTable(germanWhist, state, { speed: 'instant' }));
    await page.getByText('26 in the stock').waitFor();
    await page.locator(`.hand button:has([data-face="${best}"])`).press('Enter');
    await heard(
      page,
      `You take ${moveInWords(stock[0])}. North draws a card face down. The prize is ${moveInWords(stock[2])}, with 24 cards in the stock.`,
    );
    const facesIn = (part) =>
      page.locator(part).evaluateAll((all) => all.map((each) => each.dataset.face));
    assert.deepEqual(await facesIn('.draws .card'), [undefined, stock[0]]);
    assert.deepEqual(await facesIn('.stock [data-face], [data-new="true"]'), [stock[2], stock[0]]);

    // In a hand of two rows, the dot of the new card stays off the row above.
    await page.setViewportSize({ width: 325, height: 600 });
    const topOfDot = (card) => parseFloat(getComputedStyle(card, '::after').top);
    assert.ok((await page.locator('[data-new="true"]').evaluate(topOfDot)) >= 0);
  });

  it('tells the stage', async () => {
    const page = await open(inReplay(germanWhist, germanAfter(26)));
    const stage = () => page.locator('.goal').textContent();
    assert.match(await stage(), /Stage 1 of 2 Play for cards/);
    await page.keyboard.press('End');
    await until(async () => /Stage 2 of 2 Play for points/.test(await stage()));
    assert.equal(await page.locator('.stock').count(), 0);
  });

  it("charts the tricks that each could still make in German Whist's second stage", async () => {
    const state = germanAfter(52);
    const page = await open(inReplay(germanWhist, state));
    await page.keyboard.press('h');
    await page.keyboard.press('End');
    await page.getByText(`Move 51: You ${state.scores[0]}, North ${state.scores[1]}.`).waitFor();
    assert.deepEqual(await page.locator('.line-chart :is(.scale, .ends) span').allInnerTexts(), [
      '13',
      '6.5',
      '0',
      'Move 26',
      'Move 51',
    ]);
    assert.equal(
      await page.locator('.line-chart .mark').count(),
      await page.locator('.hindsight li').count(),
    );
  });
});
