import assert from 'node:assert/strict';
import { partnershipWhist as game } from '../../src/engine/partnership/game.ts';
import { openPositionOf, PARTNERSHIP_HINDSIGHT } from '../../src/engine/partnership/hindsight.ts';
import { historyOf } from '../../src/engine/play/rules.ts';
import { npcOfType, playGame } from '../../src/engine/play/session.ts';
import { solveDeal } from '../../src/engine/tricks/solver/solve.ts';
import { TRIOS_HINDSIGHT } from '../../src/engine/trios/analysis.ts';
import { threeTrios } from '../../src/engine/trios/game.ts';
import { Replay } from '../../src/table/replay/replay.ts';
import { runtimeIn } from '../support/cli.ts';
import { playedOn, startPairs } from '../support/pairs.ts';
import { fc } from '../support/properties.ts';
import { pageAt, tablesOf, until } from '../support/table.ts';
import * as trios from '../support/trios.ts';

const SETTINGS = { players: ['legal', 'human', 'legal', 'smart'], deals: 3, dealer: 3 };
const ONE_DEAL_IN = playedOn(startPairs(SETTINGS), 52);

describe('Hindsight', () => {
  it('finds exactly the cards that gave up tricks, which add up to the gap from double dummy', () => {
    const history = historyOf(game, ONE_DEAL_IN);
    const values = history.slice(0, 52).map((state) => solveDeal(openPositionOf(state)));
    const best = values.map((each) => Math.max(...Object.values(each)));
    const expected = game
      .moves(ONE_DEAL_IN)
      .map((card, move) => ({ move, loss: best[move] - values[move][card] }))
      .filter(({ loss }) => loss > 0);
    const outlooks = [];
    assert.deepEqual(
      [...PARTNERSHIP_HINDSIGHT.swings(ONE_DEAL_IN, (each) => outlooks.push(each))],
      expected,
    );
    // Seat 0 leads, and the last card is forced.
    assert.deepEqual(
      [outlooks[0].bySide, outlooks[51].bySide, outlooks[51].deal, outlooks[52].deal],
      [[best[0], 13 - best[0]], ONE_DEAL_IN.results[0].tricks.slice(0, 2), 0, 1],
    );
    const given = expected.reduce(
      (sum, { move, loss }) => sum + (history[move].toPlay % 2 === 0 ? loss : -loss),
      0,
    );
    assert.equal(ONE_DEAL_IN.results[0].tricks[0], best[0] - given);
  });

  it('tells how far it has come with a position', () => {
    const shares = [];
    PARTNERSHIP_HINDSIGHT.solve(historyOf(game, ONE_DEAL_IN)[36], (share) => shares.push(share));
    assert.deepEqual(shares, [0, 0.25, 0.5, 0.75]);
  });

  it("compares a deal with expert in the human's seat, and shows no other deal", async () => {
    const { own, expert, perfect, lines, sharedMoves } = await PARTNERSHIP_HINDSIGHT.compare(
      ONE_DEAL_IN,
      0,
    );
    const first = startPairs({ ...SETTINGS, players: ['legal', 'expert', 'legal', 'smart'] });
    const signal = { aborted: false };
    const { state } = await playGame(game, first, {
      signal,
      playerFor: (seat) => npcOfType(game, first.settings.players[seat]),
      onMove: ({ results }) => void (signal.aborted = results.length > 0),
    });
    const leaders = Math.max(...Object.values(solveDeal(openPositionOf(first))));
    assert.deepEqual(
      [own, expert, perfect],
      [ONE_DEAL_IN.results[0].tricks[1], state.results[0].tricks[1], 13 - leaders],
    );
    const [played, replayed] = lines.map(game.moves);
    assert.deepEqual([played, replayed], [game.moves(ONE_DEAL_IN), game.moves(state)]);
    assert.deepEqual(played.slice(0, sharedMoves), replayed.slice(0, sharedMoves));
    assert.notEqual(played[sharedMoves], replayed[sharedMoves]);
    assert.deepEqual(
      lines.map((line) => [game.seatToMove(line), line.pastDeals.length]),
      [
        [null, 0],
        [null, 0],
      ],
    );
  });

  describe('at a table', () => {
    const open = tablesOf(game);

    it('comes with the summary, marks no game as assisted, and goes with an undo', async () => {
      const page = await pageAt(open(ONE_DEAL_IN));
      await until(() => page.snapshot.comparisons[0] !== 'waiting');
      assert.deepEqual(
        [page.snapshot.comparisons[0].own, page.table.playable.assistance],
        [page.board.summary.tricks[1], undefined],
      );
      page.send({ type: 'undo' });
      await until(() => page.board.mayMove);
      assert.deepEqual(page.snapshot.comparisons, []);
    });
  });

  it('lets every seat try other cards in a replay, to the end of the deal, and comes back', async () => {
    let shown;
    const host = {
      post: ({ snapshot }) => (shown = snapshot),
      preferences: () => ({}),
      platform: runtimeIn('.').platform,
    };
    const replay = new Replay({ game, state: ONE_DEAL_IN, origin: {} }, host);
    try {
      replay.goTo({ move: 44, seat: 1, hindsight: true });
      const { board } = shown;
      assert.ok(board.seats.every(({ cards }) => cards.length === 2));
      replay.receive({ type: 'tryMove', move: game.moves(ONE_DEAL_IN)[0] });
      for (let tried = 0; tried < 8; tried++) {
        assert.equal(shown.replay.hindsight.triedMoves, tried);
        const values = await until(() => shown.replay.hindsight.values);
        replay.receive({ type: 'tryMove', move: values.moves.at(-1).move });
      }
      assert.deepEqual(
        [shown.replay.hindsight.values.moves, shown.board.dealNumber, shown.board.tricks.length],
        [[], 1, 13],
      );
      replay.receive({ type: 'stepBy', moves: -1 });
      assert.deepEqual([shown.replay.move, shown.replay.hindsight.triedMoves], [44, 7]);
      replay.receive({ type: 'goTo', move: 44 });
      assert.deepEqual(shown.board, board);
    } finally {
      replay.close();
    }
  });
});

describe('Hindsight in Three Trios', () => {
  const smallGames = trios.anyGame.filter(({ dealt }) => dealt.red.length <= 3);
  const marginAfter = (state, move) =>
    trios.minimax(threeTrios.play(state, move), threeTrios.seatToMove(state));

  it('gives every move its margin by plain minimax, the best first', () =>
    fc.assert(
      fc.property(smallGames, (first) => {
        for (const state of trios.statesOf(first).slice(0, -1).slice(-4)) {
          const { moves, isExact } = TRIOS_HINDSIGHT.solve(state);
          const expected = trios.legalMoves(state).map((move) => marginAfter(state, move));
          assert.ok(isExact);
          assert.deepEqual(
            moves.map(({ value }) => value),
            expected.sort((one, other) => other - one),
          );
          for (const { move, value } of moves) assert.equal(value, marginAfter(state, move));
        }
      }),
      { numRuns: 10 },
    ));

  it('finds exactly the moves that gave up points', () =>
    fc.assert(
      fc.property(smallGames, (first) => {
        const states = trios.statesOf(first);
        const expected = states.at(-1).moves.map((played, move) => {
          const state = states[move];
          const best = trios.minimax(state, threeTrios.seatToMove(state));
          return { move, loss: best - marginAfter(state, played) };
        });
        assert.deepEqual(
          TRIOS_HINDSIGHT.swings(states.at(-1)),
          expected.filter(({ loss }) => loss > 0),
        );
      }),
      { numRuns: 10 },
    ));
});
