import assert from 'node:assert/strict';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { pageAt, settled, tablesOf, until } from '../support/table.ts';
import { card, start } from '../support/trios.ts';

describe('A Three Trios table for two', () => {
  const open = tablesOf(threeTrios);
  const deck = ['1111', '2222', '3333', '4444'].map((values) => card(values));
  const pages = (settings) => {
    const table = open(start(['CCC'], deck, { blue: 'human', ...settings }));
    return Promise.all([pageAt(table, ['red']), pageAt(table, ['blue'])]);
  };

  it('shows both hands on each page', async () => {
    for (const { board } of await pages())
      assert.deepEqual(
        [...board.seats.red.hand, ...board.seats.blue.hand],
        [0, 2, 1, 3].map((index) => deck[index]),
      );
  });

  it("takes a move only from the mover's own page", async () => {
    const [red, blue] = await pages();
    const move = { card: '1111', row: 0, column: 0 };
    blue.send({ type: 'move', move });
    assert.match(blue.messages.at(-1).reason, /not your turn/);
    red.send({ type: 'move', move });
    await until(() => blue.board.mayMove);
    assert.equal(red.board.mayMove, false);
  });

  it("sends one player's hints and selection to no other page", async () => {
    const [red, blue] = await pages();
    red.send({ type: 'move', move: { card: '1111', row: 0, column: 0 } });
    await until(() => blue.board.mayMove);
    assert.ok(!red.table.playable.assisted);

    const messagesToRed = red.messages.length;
    blue.send({ type: 'select', card: '2222' });
    blue.send({ type: 'toggleHelp' });
    assert.deepEqual(blue.snapshot.switchedHelp.hints, [
      { cell: [0, 1], flips: [[0, 0]] },
      { cell: [0, 2], flips: [] },
    ]);
    assert.ok(red.table.playable.assisted);
    blue.send({ type: 'toggleHelp' });
    assert.equal(blue.snapshot.switchedHelp, null);
    assert.equal(red.messages.length, messagesToRed);
  });

  it('carries no selection into the next game', async () => {
    const table = open(start(['C'], deck, { blue: 'human' }));
    const [red, blue] = [await pageAt(table, ['red']), await pageAt(table, ['blue'])];
    blue.send({ type: 'select', card: '2222' });
    red.send({ type: 'move', move: { card: '1111', row: 0, column: 0 } });
    await until(() => table.isOver);
    red.send({ type: 'playAgain', cards: 'same' });
    await settled(table);
    assert.deepEqual([blue.snapshot.isOver, blue.snapshot.selected], [false, null]);
  });

  it("starts with the hints that the file asks for, and gives none for the opponent's card", async () => {
    const [red, blue] = await pages({ redHints: true });
    red.send({ type: 'select', card: '2222' });
    assert.deepEqual([red.snapshot.switchedHelp.hints, blue.snapshot.switchedHelp], [[], null]);
  });
});
