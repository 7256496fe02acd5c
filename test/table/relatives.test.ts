import assert from 'node:assert/strict';
import { germanWhist } from '../../src/engine/german/game.ts';
import { ohHell } from '../../src/engine/ohHell/game.ts';
import { sorted } from '../../src/engine/tricks/card.ts';
import { presenterOf } from '../../src/table/games/index.ts';
import { judgeRetry } from '../../src/table/replay/mistakes.ts';
import { Replay } from '../../src/table/replay/replay.ts';
import { pageAt, replaysOf, tablesOf, until } from '../support/table.ts';
import { cardsIn } from '../support/whist.ts';
import { germanAfter, ohHellAfter, UNDERBID } from '../webview/positions.ts';

describe('A table of Oh Hell', () => {
  const open = tablesOf(ohHell);
  const replayOf = replaysOf(ohHell);

  it('shows the hand and the turned-up card alone, which the notebook does not count as out', async () => {
    const state = ohHellAfter(7, 6);
    const page = await pageAt(open(state));
    const seen = [...state.hands[0], state.deal.turnUp];
    assert.deepEqual(new Set(cardsIn(page.snapshot)), new Set(seen));
    page.send({ type: 'toggleHelp' });
    assert.equal(new Set([...seen, ...page.snapshot.switchedHelp.stillOut]).size, 52);
    assert.equal(page.snapshot.switchedHelp.stillOut.length, 44);
  });

  it('gives short names to the seats that nobody has named, and saves the long ones', async () => {
    const namesOf = ({ seats }) => seats.map(({ name }) => name).join();
    const page = await pageAt(open(ohHellAfter(7, 6, { names: ['You', 'Gus', 'Zoë'] })));
    assert.equal(namesOf(page.board), 'You,Gus,Zoë,Dan,Eva,Finn,Smart 6');
    assert.equal(page.table.playable.state.settings.names[3], 'Smart 3');
    assert.equal(namesOf((await pageAt(open(ohHellAfter(3, 2)))).board), 'You,West,East');
  });

  it('has those names in a replay, but not in a game that goes on from it', () => {
    let shown, playedOn;
    const replay = new Replay(
      { game: ohHell, state: ohHellAfter(3, 2), origin: {} },
      {
        post: ({ snapshot }) => (shown = snapshot.replay),
        preferences: () => ({}),
        playOn: ({ state }) => (playedOn = state),
      },
    );
    replay.goTo({ move: 1 });
    replay.receive({ type: 'playOn', move: 1, seat: null });
    assert.deepEqual(
      [shown.caption, shown.seatNames, playedOn.settings.names],
      ['West bids 0.', ['You', 'West', 'East'], ['You', 'Smart 1', 'Smart 2']],
    );
  });

  it('offers no card while bidding, and takes a bid back', async () => {
    const page = await pageAt(open(ohHellAfter(4, 3)));
    assert.deepEqual([page.board.mayMove, page.board.legal], [true, []]);
    page.send({ type: 'move', move: 0 });
    await until(() => page.board.deal.bids[0] === 0);
    page.send({ type: 'undo' });
    await until(() => page.board.mayMove);
    assert.deepEqual(page.board.deal.bids, [null, 0, 1, 2]);
  });

  it('adds up the score sheet, and calls a shared lead a draw', async () => {
    const state = ohHellAfter(7, Infinity);
    const { board } = await pageAt(open(state));
    assert.deepEqual([board.deal.totals, board.winner], [[...state.scores], 'draw']);
    assert.deepEqual(
      board.pastDeals[0].totals,
      state.scores.map((score, seat) => score - board.dealPoints[seat]),
    );
  });

  it('steps through the bids as through a trick, in deals of any size', () => {
    const page = replayOf(ohHellAfter(3, Infinity, { handSizes: [2, 1] }));
    const captions = Array.from({ length: 5 }, () => {
      page.send({ type: 'stepBy', moves: page.replay.trickSize });
      return /bids? \d|wins? the trick/.exec(page.replay.caption)[0].slice(0, 3);
    });
    assert.deepEqual(captions, ['bid', 'win', 'win', 'bid', 'win']);
  });

  it('gives a card its own note, though bids come before it', () => {
    const state = ohHellAfter(3, 13, { handSizes: [2, 1] });
    const scene = { state, isRecorded: true, openSeats: [], noteOn: (move) => `Note ${move}` };
    assert.deepEqual(presenterOf(ohHell).board(scene).remarks, {
      [state.trick[0].card]: 'Note 12',
    });
  });

  it('lets a mistaken bid be tried again', async () => {
    const page = replayOf(UNDERBID, { review: 0 });
    await until(() => page.replay.review.accuracy !== null);
    page.send({ type: 'showMistake', move: 0 });
    assert.equal(page.replay.caption, 'Bid 0 was chosen here. Bid 2 was better.');
    page.send({ type: 'retry', move: 0 });
    const [{ state, retry }] = page.playedOn;
    assert.deepEqual(ohHell.moves(state), []);
    assert.equal(judgeRetry(presenterOf(ohHell), retry, 2).verdict, 'good');
  });
});

describe('A table of German Whist', () => {
  const open = tablesOf(germanWhist);

  it('has a notebook that remembers the prizes that the other player still holds', async () => {
    const state = germanAfter(16);
    const { tricks, stock } = state.deal;
    const held = tricks
      .flatMap(({ winner }, trick) => (winner === 1 ? stock[2 * trick] : []))
      .filter((card) => state.hands[1].includes(card));
    const page = await pageAt(open(state));
    page.send({ type: 'toggleHelp' });
    const { shown, stillOut } = page.snapshot.switchedHelp;
    assert.notDeepEqual(held, []);
    assert.deepEqual(
      shown,
      held.map((card) => ({ seat: 1, card })),
    );
    assert.deepEqual(stillOut, sorted([...state.hands[1], ...stock.slice(17)]));
  });

  it('keeps a face-down draw from the next human at the same page', async () => {
    const { board } = await pageAt(open(germanAfter(2, { players: ['human', 'human'] })));
    assert.deepEqual(
      board.draws.map(({ card }) => card !== null),
      [true, false],
    );
  });
});
