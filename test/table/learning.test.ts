import assert from 'node:assert/strict';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { whist } from '../../src/engine/whist/game.ts';
import { pageAt, replaysOf, settled, tablesOf, until } from '../support/table.ts';
import * as trios from '../support/trios.ts';
import { cardsIn, position, start } from '../support/whist.ts';

const HANDS = 'AK... ..23. 45... 67...';
const movesAt = ({ table }) => table.game.moves(table.playable.state);

describe('Undo', () => {
  const openWhist = tablesOf(whist);
  const openTrios = tablesOf(threeTrios);

  it("takes back the human's last card and the replies, which are then made again", async () => {
    const page = await pageAt(
      openWhist(start({ leader: 2, players: ['human', 'smart', 'random', 'expert'] })),
    );
    const playOneCard = async () => {
      page.send({ type: 'move', move: await until(() => page.board.legal[0]) });
      await until(() => page.table.driver.awaitedSeat === 0);
      return movesAt(page);
    };
    page.send({ type: 'undo' });
    assert.match(page.messages.at(-1).reason, /no move to take back/);
    const [once, twice] = [await playOneCard(), await playOneCard()];
    page.send({ type: 'undo' });
    await settled(page.table);
    assert.deepEqual([movesAt(page), page.table.playable.assistance], [once, 'undo']);
    assert.deepEqual(await playOneCard(), twice);
  });

  it('leaves a finished game saved as it ended, even while its last trick is on show', async () => {
    const page = await pageAt(
      openWhist(position(HANDS, '2D 4S 6S', { leader: 1, winningScore: 1 }), 'slow'),
    );
    const { gameId } = page.table.saved;
    page.send({ type: 'move', move: 'AS' });
    await until(() => page.board.winner !== null);
    page.send({ type: 'undo' });
    assert.notEqual(page.table.saved.gameId, gameId);
  });

  it('needs both of two humans at one page, and covers both hands meanwhile', async () => {
    const page = await pageAt(
      openWhist(position(HANDS, 'AS', { players: ['human', 'human', 'legal', 'legal'] })),
    );
    page.send({ type: 'uncover' });
    page.send({ type: 'undo' });
    page.send({ type: 'uncover' });
    page.send({ type: 'answerUndo', place: 1, agrees: true });
    assert.deepEqual(
      [movesAt(page), page.snapshot.undo, cardsIn(page.snapshot)],
      [['AS'], [{ name: 'South', place: 0 }], ['AS']],
    );
    page.send({ type: 'answerUndo', place: 0, agrees: true });
    await settled(page.table);
    assert.deepEqual([movesAt(page), page.board.curtainFor, cardsIn(page.snapshot)], [[], 0, []]);
  });

  it("needs the other page's own word, which may be no", async () => {
    const table = openTrios(
      trios.start(
        ['CCC'],
        ['1111', '2222', '3333', '4444'].map((values) => trios.card(values)),
        { blue: 'human' },
      ),
    );
    const [red, blue] = [await pageAt(table, ['red']), await pageAt(table, ['blue'])];
    red.send({ type: 'move', move: { card: '1111', row: 0, column: 0 } });
    await until(() => blue.board.mayMove);
    red.send({ type: 'undo' });
    red.send({ type: 'answerUndo', place: 1, agrees: true });
    blue.send({ type: 'answerUndo', place: null, agrees: false });
    assert.deepEqual(
      [movesAt(red).length, red.snapshot.undo, table.playable.assisted],
      [1, null, undefined],
    );
    red.send({ type: 'undo' });
    blue.send({ type: 'answerUndo', place: 1, agrees: true });
    assert.deepEqual(movesAt(red), []);
  });
});

describe('Help in Whist', () => {
  const open = tablesOf(whist);

  it('is shown only to the uncovered seat that asked for it', async () => {
    const page = await pageAt(
      open(position(HANDS, 'AS 2D 4S 6S', { players: ['human', 'human', 'legal', 'legal'] })),
    );
    page.send({ type: 'advise' });
    page.send({ type: 'toggleHelp' });
    assert.deepEqual(
      [page.snapshot.switchedHelp, page.snapshot.advice, page.table.playable.assisted],
      [null, null, undefined],
    );

    for (const type of ['uncover', 'toggleHelp', 'advise']) page.send({ type });
    assert.equal((await until(() => page.snapshot.advice)).best, 'KS');
    const { stillOut, voids } = page.snapshot.switchedHelp;
    assert.deepEqual(
      [stillOut.length, voids, page.table.playable.assisted],
      [47, [[], ['S'], [], []], true],
    );

    page.send({ type: 'move', move: 'KS' });
    await until(() => page.board.curtainFor === 1);
    page.send({ type: 'uncover' });
    assert.deepEqual([page.snapshot.switchedHelp, page.snapshot.advice], [null, null]);
  });
});

describe('A replay', () => {
  const replayOf = replaysOf(whist);

  it("shows any move with all hands, or with one seat's alone", () => {
    const page = replayOf(position(HANDS, 'AS 2D 4S 6S KS'));
    page.send({ type: 'goTo', move: 4 });
    assert.deepEqual(
      [page.board.trickWinner, page.board.seats.map(({ cards }) => cards)],
      [0, [['KS'], ['3D'], ['5S'], ['7S']]],
    );
    page.send({ type: 'viewSeat', seat: 2 });
    page.send({ type: 'goTo', move: 99 });
    assert.deepEqual(
      [page.replay.move, page.board.seats.map(({ cards }) => cards)],
      [5, [null, null, ['5S'], null]],
    );
  });

  it('steps by move and by whole tricks, within the record', () => {
    const page = replayOf(position(HANDS, 'AS 2D 4S 6S KS 3D'));
    const moves = [1, 4, 4, -4, -1, -4, -4].map(
      (moves) => (page.send({ type: 'stepBy', moves }), page.replay.move),
    );
    assert.deepEqual(moves, [1, 4, 6, 4, 3, 0, 0]);
  });

  it('plays on from a move, as an assisted game in which no bot of the record runs', () => {
    const page = replayOf(
      position(HANDS, 'AS 2D 4S', { players: ['./evil.mjs', 'smart', 'human', 'legal'] }),
    );
    page.send({ type: 'playOn', move: 1, seat: 1 });
    const [{ state, assisted }] = page.playedOn;
    assert.deepEqual(
      [whist.moves(state), state.settings.players, state.settings.showHands, assisted],
      [['AS'], ['expert', 'human', 'expert', 'legal'], false, true],
    );
  });
});
