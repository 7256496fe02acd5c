import assert from 'node:assert/strict';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { position } from '../support/whist.ts';
import { atTable, inReplay, pagesInChromium } from './page.ts';
import { BEFORE_COMBO, SCREENS } from './screens.ts';

const HANDS = 'AKQ... 234... 567... 89T...';
const SHARED = { thinkingTime: 60_000, players: ['human', 'human', 'legal', 'legal'] };
const button = (page, name) => page.getByRole('button', { name });
/** The kinds of message that the page has sent at the user's wish. */
const asked = (page) => page.evaluate(`sent.filter((type) => !['ready', 'focus'].includes(type))`);

/** A double-click on one element, whose second click finds another under the pointer. */
async function doubleClickThrough(first, second) {
  const { mouse } = first.page();
  await first.click();
  await second.hover();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** Presses Enter at a stated millisecond, so that a busy machine cannot stretch a doubled press. */
async function enterKeyOf(page) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  return async (time, autoRepeat = false) => {
    const key = { key: 'Enter', windowsVirtualKeyCode: 13, timestamp: (start + time) / 1000 };
    await session.send('Input.dispatchKeyEvent', {
      ...key,
      type: 'keyDown',
      text: '\r',
      autoRepeat,
    });
    await session.send('Input.dispatchKeyEvent', { ...key, type: 'keyUp' });
  };
}

describe('One gesture does one thing', () => {
  const open = pagesInChromium();

  for (const singleClick of [false, true]) {
    it(`a double-click plays no card that appears under it, with singleClick ${singleClick}`, async () => {
      const page = await open(atTable(whist, position(HANDS, '', SHARED), { singleClick }));
      const ace = button(page, 'Ace of spades');
      await doubleClickThrough(button(page, 'Show my hand'), ace);
      assert.deepEqual(await asked(page), ['uncover']);
      await ace.click({ clickCount: 3 });
      await button(page, 'Show my hand').waitFor();
      assert.deepEqual(await asked(page), ['uncover', 'move']);
    });
  }

  it('a double-click on "Same deal again" picks up no card', async () => {
    const page = await open(SCREENS['trios ended'][0]);
    await doubleClickThrough(
      button(page, 'Same deal again'),
      page.locator('.cards [aria-pressed]').first(),
    );
    assert.deepEqual(await asked(page), ['playAgain']);
  });

  it('a doubled or held Enter uncovers no hand, and a quick player is not held up', async () => {
    const page = await open(atTable(whist, position(HANDS, '', SHARED)));
    const enterAt = await enterKeyOf(page);
    await page.locator('.curtain :focus').waitFor();
    await enterAt(0);
    await page.locator('.hand :focus').waitFor();
    await enterAt(150);
    assert.deepEqual(await asked(page), ['uncover']);
    await enterAt(400);
    await page.locator('.curtain :focus').waitFor();
    await enterAt(550);
    await enterAt(1000, true);
    assert.deepEqual(await asked(page), ['uncover', 'move']);
  });

  it('Enter on a card and at once on a cell is a move, and a doubled click on a cell is one', async () => {
    const page = await open((post, onClose) => {
      const host = atTable(threeTrios, BEFORE_COMBO)(post, onClose);
      return { receive: (message) => message.type === 'move' || host.receive(message) };
    });
    const enterAt = await enterKeyOf(page);
    await page.locator('.cards :focus').waitFor();
    for (const time of [0, 50]) await enterAt(time);
    await page.locator('[data-content="empty"]').dblclick();
    assert.deepEqual(await asked(page), ['select', 'move', 'move']);
  });

  it('Retry acts once, while each quick step of a replay counts', async () => {
    const [connect, review] = SCREENS['trios in review'];
    const page = await open(connect);
    await review(page);
    await button(page, 'Retry').first().dblclick();
    assert.deepEqual(await asked(page), ['review', 'showMistake', 'retry']);

    const replay = await open(inReplay(whist, position(HANDS, 'AS 2S 5S 8S KS 3S')));
    await button(replay, 'Next move').click({ clickCount: 3 });
    const enterAt = await enterKeyOf(replay);
    for (const time of [0, 50]) await enterAt(time);
    await replay.getByText('5 / 6').waitFor();
  });
});
