import assert from 'node:assert/strict';
import { germanWhist } from '../../src/engine/german/game.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { isFull } from '../support/breadth.ts';
import { hosting } from '../support/friends.ts';
import { startDrawing } from '../support/german.ts';
import { startBidding } from '../support/ohHell.ts';
import { startPairs } from '../support/pairs.ts';
import { settled, until } from '../support/table.ts';
import * as trios from '../support/trios.ts';
import { start } from '../support/whist.ts';

const players = Array(4).fill('human');

/** All that each role is sent from the lobby on, while some moves are made with every kind of help. */
async function transcripts(game, state, moves, hostSits) {
  const at = hosting({ game, state });
  // Each move stays in view until it is saved, so that no race with a timer changes what is sent.
  at.table.driver.pacer.setPaused(true);
  const [host, onlooker, watcher] = [at.visitAsHost(), at.visit(), at.sit('Wat', null)];
  const pages = game.seats(state).map((_, place) => (hostSits && place === 0 ? host : at.visit()));
  pages.forEach((page, place) => page.send('sit', { name: `Friend ${place}`, place }));
  host.send('allowHelp', { isAllowed: true });
  host.send('begin');
  await at.rest();
  for (const page of pages) page.send('toggleHelp');
  for (const move of moves) {
    const mover = pages.find(({ snapshot }) => snapshot.board.mayMove);
    for (const page of [pages[0], watcher, onlooker]) {
      page.send('select', { card: move.card ?? move });
      page.send('advise');
      if (page === mover && at.table.help.hasAdvice) await until(() => page.snapshot.advice);
      for (const type of ['move', 'saveRecord', 'reviewOwnPlay', 'ready'])
        page.send(type, { move: '?' });
    }
    mover.send('move', { move });
    await settled(at.table);
    at.table.driver.pacer.cancel();
    await at.rest();
  }
  assert.ok(pages[0].snapshot.switchedHelp);
  pages[0].send('undo');
  pages.forEach((page, place) => page.send('answerUndo', { place, agrees: true }));
  await at.rest();
  assert.ok(at.moves.length < moves.length);
  const back = hostSits ? at.visitAsHost() : at.visit(pages[0].token);
  at.close();
  // These two are drawn by chance, apart from the cards.
  const textOf = ({ texts }) =>
    texts.join('\n').replaceAll(at.table.saved.gameId, 'ID').replaceAll(at.key, 'KEY');
  const roles = { seated: pages[0], back, host, watcher, onlooker };
  return {
    blind: Object.entries(roles).map(([role, page]) => [role, textOf(page)]),
    holder: textOf(pages[1]),
  };
}

/** The first legal moves of a game, and the state after them. */
function opening(game, state, count) {
  const moves = [];
  while (moves.push(game.legalMoves(state)[0]) <= count) state = game.play(state, moves.at(-1));
  return [moves.slice(0, count), state];
}

describe('Swapping cards that a page at a hosted table may not see', () => {
  const deals = [
    [whist, (seed) => start({ seed, players, nbStartCards: 7, showHands: true })],
    [partnershipWhist, (seed) => startPairs({ seed, players, trump: ['H'] })],
    [ohHell, (seed) => startBidding({ seed, players: [...players, 'human'], handSizes: [5] }), 8],
  ];
  for (const [game, deal, count = 5] of deals)
    it(`changes no byte that it is sent in ${game.title}`, async () => {
      for (let seed = 0; seed < (isFull ? 6 : 2); seed++) {
        const state = deal(`swap ${seed}`);
        const [moves, { hands }] = opening(game, state, count);
        // Cards of one suit, so that the same moves stay legal.
        const [one, other] = hands[1]
          .flatMap((card) => [...hands[2], ...hands[3]].map((each) => [card, each]))
          .find(([card, each]) => card[1] === each[1]);
        const swap = (card) => (card === one ? other : card === other ? one : card);
        const swapped = state.deal.hands.map((hand) => hand.map(swap));
        const twin = game.rewind({ ...state, recordedDeals: [{ ...state.deal, hands: swapped }] });
        const first = await transcripts(game, state, moves, seed % 2 === 1);
        const second = await transcripts(game, twin, moves, seed % 2 === 1);
        assert.deepEqual(first.blind, second.blind);
        assert.notEqual(first.holder, second.holder);
      }
    });

  it('changes no byte in German Whist, for a card drawn face down or one in the stock', async () => {
    const deal = (seed) => startDrawing({ seed: `swap ${seed}`, players: players.slice(2) });
    const state = Array.from({ length: 20 }, (_, seed) => deal(seed)).find(
      (each) => opening(germanWhist, each, 4)[1].deal.tricks[1].winner === 0,
    );
    const [moves] = opening(germanWhist, state, 4);
    // Seat 1 lost the second trick, and so drew the fourth card. The fifth is now the prize.
    const { stock } = state.deal;
    const twinStock = [...stock.slice(0, 3), stock[5], stock[4], ...stock.slice(6), stock[3]];
    const twin = germanWhist.rewind({
      ...state,
      recordedDeals: [{ ...state.deal, stock: twinStock }],
    });
    for (const hostSits of [false, true]) {
      const first = await transcripts(germanWhist, state, moves, hostSits);
      const second = await transcripts(germanWhist, twin, moves, hostSits);
      assert.deepEqual(first.blind, second.blind);
      assert.notEqual(first.holder, second.holder);
    }
  });

  it('changes no byte in Three Trios, where only the undealt cards are hidden', async () => {
    const dealt = ['1234', '2345', '3456', '4567', '5678', '6789'];
    const [state, twin] = ['AAAA', '1111'].map((last) =>
      trios.start(
        ['CCCCC'],
        [...dealt, last].map((each) => trios.card(each)),
        { blue: 'human' },
      ),
    );
    const [moves] = opening(threeTrios, state, 3);
    assert.deepEqual(
      await transcripts(threeTrios, state, moves, false),
      await transcripts(threeTrios, twin, moves, false),
    );
  });
});
