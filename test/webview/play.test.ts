import assert from 'node:assert/strict';
import { startBoards } from '../../src/engine/partnership/boards.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { readBoards } from '../../src/engine/partnership/pbn/read.ts';
import { cardSymbol } from '../../src/engine/tricks/card.ts';
import { parsePbn } from '../../src/engine/tricks/pbn.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { CLUB_PBN, FREAK_DEAL } from '../support/boards.ts';
import { playedOn } from '../support/pairs.ts';
import * as trios from '../support/trios.ts';
import { position, start } from '../support/whist.ts';
import { atTable, inReplay, pagesInChromium } from './page.ts';
import { CLASSIC, pairsAfter, triosAfter, whistAfter } from './positions.ts';
import { BEFORE_COMBO } from './screens.ts';

const HANDS = 'A2.T.3.4 K3.2.4.5 Q4.3.5.6 J5.4.6.7';
const SLOW = { thinkingTime: 60_000, players: ['human', 'legal', 'legal', 'legal'] };
const SHARED = { ...SLOW, players: ['human', 'human', 'legal', 'legal'] };
const handOf = (page) =>
  page
    .locator('.hand .card')
    .evaluateAll((cards) => cards.map((card) => card.dataset.face).join(' '));
/** Starts to note the classes of the elements that begin to move. */
const watchMotion = (page) =>
  page.evaluate(`window.moved = new Set(); new MutationObserver(() => {
    for (const { effect } of document.getAnimations()) moved.add(effect.target.className);
  }).observe(document.body, { subtree: true, childList: true })`);

describe('The page', () => {
  const open = pagesInChromium();

  it('names a board by its number, and its seats by the compass', async () => {
    const state = startBoards({ seed: '1', ...SLOW }, readBoards(CLUB_PBN).value.slice(1));
    const page = await open(atTable(partnershipWhist, state));
    await page.getByText('Board 5 · 1 of 2').waitFor();
    const plates = await page.locator('.plate').allInnerTexts();
    assert.deepEqual(
      plates.map((text) => /South|West|North|East/.exec(text)?.[0]),
      ['South', 'West', 'North', 'East'],
    );
  });

  it('says on a plate what a computer player is, and nothing of a human', async () => {
    const players = ['human', 'level1', 'level3', 'expert'];
    const page = await open(atTable(partnershipWhist, pairsAfter(3, { players })));
    const texts = await page.locator('.plate :is(.name, .type)').allInnerTexts();
    assert.deepEqual(
      texts.map((text) => text.trim()),
      ['You', '', 'West', 'Level 1', 'Partner', 'Level 3', 'East', 'Expert'],
    );
  });

  it('leads with the game, and has its seed in "How to play" where the toolbar has no room', async () => {
    const page = await open(atTable(whist, whistAfter(3)));
    assert.equal(await page.locator('.toolbar .title').innerText(), 'Whist Seed 123456789');
    await page.setViewportSize({ width: 325, height: 510 });
    await page.getByRole('button', { name: 'Save record' }).waitFor();
    await page.keyboard.press('?');
    await page.locator('.guide .seed b').click();
    assert.equal(await page.evaluate('String(getSelection())'), '123456789');
  });

  it("switches between a deal and expert's line at the same move, by a button or by X", async () => {
    const own = pairsAfter(3);
    const first = partnershipWhist.setup.reseat(pairsAfter(0), Array(4).fill('expert'));
    const cards = [0, 1, 2].reduce(
      (state) => partnershipWhist.play(state, partnershipWhist.legalMoves(state).at(-1)),
      first,
    );
    const page = await open(inReplay(partnershipWhist, own, { expertLine: cards }));
    const caption = (state) =>
      page.getByText(`Partner plays ${cardSymbol(partnershipWhist.moves(state)[1])}.`).first();
    assert.notEqual(partnershipWhist.moves(own)[1], partnershipWhist.moves(cards)[1]);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await caption(own).waitFor();
    await page.getByRole('button', { name: "Expert's line" }).click();
    await caption(cards).waitFor();
    await page.keyboard.press('x');
    await page.getByRole('button', { name: 'Your line', pressed: true }).waitFor();
    await caption(own).waitFor();
  });

  for (const seat of [1, 2])
    it(`draws a human in seat ${seat} at the bottom, and the others clockwise`, async () => {
      const players = Array(4).fill('legal').with(seat, 'human');
      const page = await open(atTable(whist, start({ ...SLOW, players })));
      const [bottom, left, top, right] = await Promise.all(
        [0, 1, 2, 3].map((step) =>
          page.locator(`.seat[data-seat="${(seat + step) % 4}"] .plate`).boundingBox(),
        ),
      );
      for (const side of [left, right]) assert.ok(top.y < side.y && side.y < bottom.y);
      for (const end of [top, bottom]) assert.ok(left.x < end.x && end.x < right.x);
    });

  it("lets a part's own style override the page's", async () => {
    const page = await open(atTable(whist, whistAfter(4, { winningScore: 1 })));
    const result = page.locator('.end:focus');
    assert.equal(await result.evaluate((box) => window.getComputedStyle(box).outlineStyle), 'none');
  });

  it('puts flip counts on and takes them off without rebuilding the board', async () => {
    const page = await open(atTable(threeTrios, triosAfter(0, CLASSIC)));
    await page.locator('.cards [aria-disabled="false"]').first().press('Enter');
    const cell = await page.locator('[role="gridcell"]:focus').elementHandle();
    for (const state of ['visible', 'detached']) {
      await page.keyboard.press('h');
      await page.locator('.hint-count').first().waitFor({ state });
      assert.ok(await cell.evaluate((element) => element.matches(':focus')));
    }
  });

  describe('with a freak deal', () => {
    const freak = { hands: parsePbn(FREAK_DEAL).hands, dealer: 0, trump: 'S' };
    const played = playedOn(startBoards({ seed: '1', ...SLOW }, [freak, freak]), 52);

    it('gives the rest of the summary at once, and lets the solver be cancelled', async () => {
      const page = await open(atTable(partnershipWhist, played));
      await page.getByRole('progressbar', { name: 'Solving' }).waitFor();
      await page.getByRole('button', { name: 'Cancel' }).click();
      await page.getByText(/with expert \d+ · double dummy \?/).waitFor();
    });

    it('goes to the next deal while the solver works', async () => {
      const page = await open(atTable(partnershipWhist, played));
      await page.getByRole('progressbar', { name: 'Solving' }).waitFor();
      await page.getByRole('button', { name: 'Next deal' }).click();
      await page.getByText('Deal 2 of 2').waitFor();
      await page.keyboard.press('l');
      await page.getByRole('cell', { name: '?', exact: true }).waitFor();
    });

    it('shows hindsight at work, turns to another position, and can be cancelled', async () => {
      const page = await open(inReplay(partnershipWhist, played));
      await page.keyboard.press('h');
      await page.getByRole('progressbar', { name: 'Solving this position' }).waitFor();
      await page.getByRole('slider', { name: 'Move' }).fill('45');
      await page.locator('.solved').first().waitFor();
      await page.getByRole('button', { name: 'Cancel' }).click();
      await page.getByRole('region', { name: 'Hindsight' }).waitFor({ state: 'detached' });
    });
  });

  it('holds a hand in the chosen order', async () => {
    const hands = [];
    for (const handOrder of ['standard', 'alternating', 'trumpsFirst', 'ascending']) {
      hands.push(
        await handOf(await open(atTable(whist, position(HANDS, '', SLOW), { handOrder }))),
      );
    }
    assert.deepEqual(hands, [
      'AS 2S TH 3D 4C',
      'AS 2S TH 4C 3D',
      'TH AS 2S 3D 4C',
      '2S AS TH 3D 4C',
    ]);
  });

  it('centres a hand that fills the table', async () => {
    const page = await open(atTable(whist, start(SLOW)), { viewport: { width: 760, height: 800 } });
    const cards = page.locator('.hand .card');
    const [first, last] = [await cards.first().boundingBox(), await cards.last().boundingBox()];
    assert.ok(Math.abs(first.x - (760 - last.x - last.width)) < 1);
  });

  it('plays on one click only when asked to', async () => {
    for (const [singleClick, played] of [
      [false, '3D'],
      [true, 'AS'],
    ]) {
      const page = await open(atTable(whist, position(HANDS, '', SLOW), { singleClick }));
      await page.getByRole('button', { name: 'Ace of spades' }).click();
      await page.getByRole('button', { name: 'Three of diamonds' }).dblclick({ force: true });
      assert.equal(await page.locator('.played .card').getAttribute('data-face'), played);
    }
  });

  it('lifts a double-clicked card before the host has answered', async () => {
    const page = await open((post, onClose) => {
      const host = atTable(whist, position(HANDS, '', SLOW))(post, onClose);
      return { receive: (message) => message.type === 'move' || host.receive(message) };
    });
    const button = page.getByRole('button', { name: 'Ace of spades' });
    const top = async () => (await button.locator('.card').boundingBox()).y;
    await button.hover();
    const hovering = await top();
    await button.dblclick();
    assert.ok((await top()) < hovering - 10);
  });

  it('plays a forced card by itself, but not again after an undo', async () => {
    const page = await open(
      atTable(whist, position(HANDS, '7C', { ...SLOW, leader: 3 }), { autoPlayForced: true }),
    );
    await page.locator('.played [data-face="4C"]').waitFor();
    await page.keyboard.press('u');
    await page.getByRole('button', { name: 'Four of clubs' }).waitFor();
    await page.waitForTimeout(1000);
    assert.equal(await page.locator('.played').count(), 1);
  });

  it('leaves a forced card to its owner at a shared table, where a late Enter would uncover a hand', async () => {
    const shared = position(HANDS, '7C', { ...SHARED, leader: 3 });
    const page = await open(atTable(whist, shared, { autoPlayForced: true }));
    await page.getByRole('button', { name: 'Show my hand' }).click();
    await page.waitForTimeout(1000);
    await page.keyboard.press('Enter');
    await page.locator('.played [data-face="4C"]').waitFor();
    assert.equal((await page.evaluate('sent')).filter((type) => type === 'uncover').length, 1);
  });

  it('speaks of Me in the first person, and Escape refuses an undo before it closes a panel', async () => {
    const state = position(HANDS, 'AS 3S 4S 5S', { ...SHARED, names: ['Ann', 'Me', 'Cy', 'Di'] });
    const page = await open(atTable(whist, state));
    await page.keyboard.type('lu');
    await page.getByRole('alertdialog').waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('alertdialog').waitFor({ state: 'detached' });
    assert.ok(await page.getByRole('region', { name: 'Score sheet' }).isVisible());
    await page.keyboard.press('u');
    await page.getByRole('button', { name: 'I agree' }).waitFor();
  });

  it('goes to a card that is typed, and reads the table out', async () => {
    const page = await open(atTable(whist, position(HANDS, 'JS', { ...SLOW, leader: 3 })));
    await page.keyboard.type('10h');
    assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'Ten of hearts');
    await page.keyboard.type('kdrbom');
    await page.getByRole('log').getByText('Four of clubs.').waitFor();
    assert.deepEqual((await page.getByRole('log').locator('p').allTextContents()).slice(-5), [
      'The king of diamonds is not in the hand.',
      'Trumps are hearts.',
      'East: Jack of spades.',
      'You: 0. West: 0. North: 0. East: 0. First to 20.',
      'Ace of spades, Two of spades, Ten of hearts, Three of diamonds, Four of clubs.',
    ]);
  });

  for (const [reducedMotion, expected] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    it(`${expected ? 'flies and sweeps cards' : 'moves nothing under reduced motion'}, and takes a lead at once`, async () => {
      const page = await open(
        atTable(whist, position(HANDS, '3S 4S 5S', { ...SLOW, leader: 1 }), { speed: 'slow' }),
        { reducedMotion },
      );
      await watchMotion(page);
      await page.getByRole('button', { name: 'Ace of spades' }).dblclick();
      await page.locator('.played[data-won="true"]').waitFor();
      await page.keyboard.press('Enter');
      await page.locator('.played [data-face="2S"]').waitFor();
      const moved = await page.evaluate('[...moved]');
      assert.deepEqual(
        [moved.includes('in-trick played'), moved.includes('swept'), moved.length > 0],
        [expected, expected, expected],
      );
    });
  }

  it('gives the keyboard back to the hand when a card is put back', async () => {
    const page = await open(
      atTable(threeTrios, trios.start(['C'], [trios.card('1111'), trios.card('2222')])),
    );
    for (const [key, focused] of [
      ['Enter', '.board'],
      ['Escape', '.cards'],
    ]) {
      await page.keyboard.press(key);
      await page.locator(`${focused} :focus`).waitFor();
    }
    assert.equal(await page.locator('[aria-pressed="true"]').count(), 0);
  });

  it('tries any move of a Three Trios replay by keyboard, and reads out its margin', async () => {
    const deck = ['1111', '2222', '9999', '3333'].map((values) => trios.card(values));
    const page = await open(inReplay(threeTrios, trios.start(['CCC'], deck)));
    await page.keyboard.press('h');
    await page.locator('.margin').first().waitFor();
    await page.getByRole('group', { name: "Red's hand" }).getByRole('button').first().focus();
    for (const key of ['Enter', 'ArrowRight']) await page.keyboard.press(key);
    await page.locator('.hints').getByText('1111 at row 0, column 1: a draw').waitFor();
    await page.keyboard.press('Enter');
    await page
      .locator('main')
      .getByText('Trying another line: Red plays 1111 at row 0, column 1.')
      .waitFor();
    await page.getByRole('button', { name: /^Try 2222/ }).waitFor();
    await page.keyboard.press('ArrowLeft');
    await page.locator('main').getByText('The start of the game.').waitFor();
  });

  it('charts the margin of perfect play through a game of Three Trios', async () => {
    const deck = ['1111', '2222', '9999', '3333'].map((values) => trios.card(values));
    const state = ['9999', '2222', '1111'].reduce(
      (before, card, column) => threeTrios.play(before, { card, row: 0, column }),
      trios.start(['CCC'], deck),
    );
    const page = await open(inReplay(threeTrios, state));
    await page.keyboard.press('h');
    const chart = page.locator('.line-chart');
    await chart.getByText('Start').waitFor();
    assert.equal(
      await chart.getAttribute('aria-label'),
      "Red's margin with perfect play. Start: a win by 2. Move 1: a draw",
    );
    await chart.getByText('Move 3').waitFor();
    const { width } = await chart.locator('.plot').boundingBox();
    await chart.locator('.plot').click({ position: { x: width / 3, y: 20 } });
    await page.locator('main').getByText('Red plays 9999 at row 0, column 0.').waitFor();
  });

  it('gives each card of a small grid room, its whole name and a face of its own', async () => {
    const names = ['CinderHeron', 'IronHeron', 'IronHare', '<b>x</b>', ...'ABCDEF'];
    const deck = names.map((name) => trios.card('1234', name));
    const state = ['CinderHeron', 'IronHeron'].reduce(
      (before, card, column) => threeTrios.play(before, { card, row: 0, column }),
      trios.start(CLASSIC, deck),
    );
    const page = await open(atTable(threeTrios, state));
    for (const [width, height] of [
      [1400, 860],
      [820, 600],
      [325, 770],
      [325, 510],
    ]) {
      await page.setViewportSize({ width, height });
      const [held, placed] = await Promise.all(
        ['.cards', '.board'].map((area) => page.locator(`${area} .tile`).first().boundingBox()),
      );
      assert.ok(held.width > 0.8 * placed.width, `${held.width} beside ${placed.width}`);
      const whole = await page
        .locator('.tile small:visible')
        .evaluateAll((all) =>
          all
            .filter((name) => name.scrollHeight <= name.clientHeight + 1)
            .map((name) => name.textContent),
        );
      assert.deepEqual(whole.sort(), names.toSorted());
    }
    const emblems = await page
      .locator('.tile svg')
      .evaluateAll((all) => all.map((svg) => svg.innerHTML));
    assert.equal(new Set(emblems).size, names.length);
  });

  for (const [blue, plate, result] of [
    ['level1', 'Level 1', 'You win 3 to 1'],
    ['human', '', 'Red wins 3 to 1'],
  ])
    it(`words the plates and the result of Three Trios against ${blue}`, async () => {
      const deck = ['1111', '2222', '9999', '3333'].map((values) => trios.card(values));
      const state = deck
        .slice(0, 3)
        .reduce(
          (before, { name }, column) => threeTrios.play(before, { card: name, row: 0, column }),
          trios.start(['CCC'], deck, { blue }),
        );
      const page = await open(atTable(threeTrios, state));
      await page.getByRole('heading', { name: result }).waitFor();
      assert.deepEqual(await page.locator('.plate .type').allTextContents(), ['you', plate]);
    });

  it('shows the whole of two long hands in half a window', async () => {
    const deck = Array.from({ length: 24 }, (_, index) => trios.card('1234', `c${index}`));
    const state = trios.start(['CCCCC', 'CXCCC', 'CCCCC', 'CCCXC', 'CCCCC'], deck);
    const page = await open(atTable(threeTrios, state), { viewport: { width: 520, height: 800 } });
    const hidden = await page
      .locator('.cards')
      .evaluateAll((hands) =>
        hands.map(
          (hand) => hand.scrollWidth - hand.clientWidth + hand.scrollHeight - hand.clientHeight,
        ),
      );
    assert.deepEqual(hidden, [0, 0]);
  });

  it("leaves a key with a modifier to VS Code's shortcuts", async () => {
    const deck = ['1111', '2222', '3333', '4444'].map((values) => trios.card(values));
    const page = await open(atTable(threeTrios, trios.start(['CCC'], deck)));
    const focused = () => page.locator(':focus').getAttribute('aria-label');
    for (const area of ['.cards', '.board']) {
      await page.locator(`${area} :focus`).waitFor();
      const before = await focused();
      for (const modifier of ['Alt', 'Control', 'Meta'])
        await page.keyboard.press(`${modifier}+End`);
      assert.equal(await focused(), before);
      await page.keyboard.press('Enter');
    }
  });

  it('shows the cards that are still held when the game ends, and says who ignores the rules', async () => {
    const players = ['human', 'random', 'legal', 'smart'];
    const page = await open(
      atTable(whist, position(HANDS, 'AS 3S 4S 5S', { players, winningScore: 1 })),
    );
    await page.getByRole('dialog').waitFor();
    const seats = await Promise.all(
      [0, 1, 2, 3].map((seat) => page.getByRole('group', { name: `Seat ${seat}` }).ariaSnapshot()),
    );
    assert.match(seats[0], /Two of spades.*Ten of hearts.*Three of diamonds.*Four of clubs/s);
    assert.deepEqual(
      seats.map((seat) => seat.includes('ignores the rules')),
      [false, true, false, false],
    );
  });

  it('turns flipped cards over in their order, naming the rule, and scores each as it turns', async () => {
    const page = await open(atTable(threeTrios, BEFORE_COMBO), { reducedMotion: 'no-preference' });
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    const scores = () => page.locator('.score').allTextContents();
    const [red, blue] = (await scores()).map(Number);
    await page.getByRole('button', { name: 'c2,' }).click();
    await page.locator('[data-content="empty"]').click();
    await page.getByText('Combo', { exact: true }).nth(1).waitFor({ state: 'attached' });
    const labels = await page
      .locator('.cause')
      .evaluateAll((causes) =>
        causes.map((cause) => [cause.textContent, getComputedStyle(cause).animationDelay]),
      );
    assert.deepEqual(labels, [
      ['Same', '0.18s'],
      ['Combo', '0.63s'],
    ]);
    const flips = await page.locator('.flip').all();
    for (const [turned, flip] of [...flips, undefined].entries()) {
      assert.deepEqual(await scores(), [String(red + turned), String(blue - turned)]);
      await flip?.evaluate((each) =>
        each.getAnimations({ subtree: true }).forEach((turn) => turn.finish()),
      );
    }
  });
});
