import assert from 'node:assert/strict';
import { partnershipWhist } from '../../src/engine/partnership/game.ts';
import { playedOn, startPairs } from '../support/pairs.ts';
import { pageAt, settled, tablesOf, until } from '../support/table.ts';
import { cardsIn } from '../support/whist.ts';

const seated = (...players) => ({ players, dealer: 3, deals: 2, thinkingTime: 0 });
const ALONE = seated('human', 'legal', 'legal', 'legal');

describe('A table of Partnership Whist', () => {
  const open = tablesOf(partnershipWhist);

  it("shows the turned-up card until the dealer has played, and no other of an NPC's", async () => {
    const first = startPairs(ALONE);
    const page = await pageAt(open(first));
    assert.deepEqual(
      new Set(cardsIn(page.snapshot)),
      new Set([...first.hands[0], first.deal.turnUp]),
    );
    page.send({ type: 'move', move: page.board.legal[0] });
    await until(() => page.board.tricks.length === 1);
    const boards = page.messages.map(({ snapshot }) => snapshot.board);
    assert.deepEqual(
      boards.map(({ turnUp }) => turnUp !== null),
      boards.map(({ tricks }) => tricks.length === 0),
    );
  });

  it('waits with the summary of a deal until a human goes on, once', async () => {
    const page = await pageAt(open(playedOn(startPairs(ALONE), 48)));
    await until(() => page.board.mayMove);
    page.send({ type: 'move', move: page.board.legal[0] });
    await until(() => page.snapshot.waitsForHuman);
    page.send({ type: 'speed', speed: 'fast' });
    page.send({ type: 'speed', speed: 'instant' });
    await settled(page.table);
    const { dealNumber, summary, sideTricks, seats } = page.board;
    assert.deepEqual(
      [dealNumber, summary.tricks, seats[0].cards, page.snapshot.waitsForHuman],
      [1, sideTricks, [], true],
    );

    page.send({ type: 'goOn' });
    page.send({ type: 'goOn' });
    await until(() => page.board.mayMove);
    assert.deepEqual(
      [page.board.dealNumber, page.board.summary, page.board.seats[0].cards.length],
      [2, null, 13],
    );
  });

  it('shows the summary again when the game is taken up, and lets the last card be undone', async () => {
    const page = await pageAt(open(playedOn(startPairs(ALONE), 52)));
    assert.deepEqual([page.snapshot.waitsForHuman, page.board.dealNumber], [true, 1]);
    page.send({ type: 'undo' });
    await until(() => page.board.mayMove);
    assert.deepEqual(
      [page.snapshot.waitsForHuman, page.board.summary, page.board.legal.length],
      [false, null, 1],
    );
  });

  it('waits for nobody when only NPCs play', async () => {
    const page = await pageAt(
      open(playedOn(startPairs(seated('legal', 'legal', 'legal', 'legal')), 51)),
    );
    await until(() => page.snapshot.isOver);
    assert.equal(page.board.results.length, 2);
  });

  it('calls a side ours only when all the humans are on it', async () => {
    const sideWith = async (...players) =>
      (await pageAt(open(startPairs(seated(...players))))).board.ourSide;
    assert.equal(await sideWith('legal', 'human', 'legal', 'human'), 1);
    assert.equal(await sideWith('human', 'human', 'legal', 'legal'), null);
  });
});
