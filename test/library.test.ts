import assert from 'node:assert/strict';
import * as library from 'whist-and-three-trios';
import { board, card } from './support/trios.ts';

describe('The library', () => {
  it('plays a game and reads its record back', async () => {
    const { playGame, whist, whistPlayers, startWhist, whistSettings, makeRecord, readRecord } =
      library;
    const start = startWhist(whistSettings({ seed: '1', players: Array(4).fill('smart') }));
    const match = await playGame(whist, start, { playerFor: () => whistPlayers.smart });
    assert.equal(
      Math.max(...readRecord(whist, makeRecord(whist, match), '').value.state.scores),
      20,
    );
  });

  it('gives the flips of a move', () => {
    const view = { board: board('r1111 r1111 .'), hands: { red: [], blue: [card('2222')] } };
    assert.deepEqual(library.flipsOfMove(view, { card: '2222', row: 0, column: 2 }, []), [[0, 1]]);
    assert.deepEqual(
      library.flipsOfMove(view, { card: '2222', row: 0, column: 2 }, ['reverse']),
      [],
    );
  });
});
