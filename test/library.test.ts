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

  for (const [game, start, settings, players, Knowledge, World] of [
    [
      library.ohHell,
      library.startOhHell,
      library.ohHellSettings({ seed: '1', handSizes: [3] }),
      library.ohHellPlayers,
      library.OhHellKnowledge,
      library.OhHellWorld,
    ],
    [
      library.germanWhist,
      library.startGerman,
      library.germanSettings({ seed: '1' }),
      library.germanPlayers,
      library.GermanKnowledge,
      library.GermanWorld,
    ],
  ]) {
    it(`plays ${game.title} with a bot that samples its worlds`, async () => {
      const sampler = (place) => {
        const knowledge = new Knowledge(place);
        return {
          observe: (event) => knowledge.observe(event),
          choose(view, random) {
            const world = library.sampleWorld(knowledge, random);
            assert.ok(world instanceof World);
            assert.deepEqual(world.legalMoves().toSorted(), view.legal.toSorted());
            return library.bestInWorlds([world], (now) => now.legalMoves()[0]);
          },
        };
      };
      const { state, stopped } = await library.playGame(game, start(settings), {
        playerFor: (seat) => (seat === 0 ? sampler : players.smart),
      });
      assert.deepEqual([stopped, game.seatToMove(state)], [undefined, null]);
    });
  }

  it('gives the flips of a move', () => {
    const view = { board: board('r1111 r1111 .'), hands: { red: [], blue: [card('2222')] } };
    assert.deepEqual(library.flipsOfMove(view, { card: '2222', row: 0, column: 2 }, []), [[0, 1]]);
    assert.deepEqual(
      library.flipsOfMove(view, { card: '2222', row: 0, column: 2 }, ['reverse']),
      [],
    );
  });
});
