import assert from 'node:assert/strict';
import { seededStream } from '../../../src/engine/play/random.ts';
import { bestBy } from '../../../src/engine/ranking.ts';
import { freeCells } from '../../../src/engine/trios/board.ts';
import { threeTrios } from '../../../src/engine/trios/game.ts';
import { colourToMove, placeCard } from '../../../src/engine/trios/rules.ts';
import { fc } from '../../support/properties.ts';
import { anyGame, board, card, legalMoves, start, statesOf } from '../../support/trios.ts';

function choiceOn(type, rules, hand, ...rows) {
  const cells = board(...rows);
  const view = {
    board: cells,
    hands: { red: hand.map((values) => card(values)), blue: [] },
    free: freeCells(cells),
  };
  return threeTrios.npcs[type]({ seat: 'red', rules }).choose(view);
}

/** Holds an NPC to the move that trying every move through the real rules scores highest. */
function alwaysMaximises(type, score) {
  fc.assert(
    fc.property(anyGame, (first) => {
      for (const state of statesOf(first).slice(0, -1).slice(-8)) {
        const player = threeTrios.npcs[type]({
          seat: colourToMove(state),
          rules: state.settings.rules,
        });
        const expected = bestBy(legalMoves(state), (move) => score(placeCard(state, move), move));
        assert.deepEqual(player.choose(threeTrios.view(state)), expected);
      }
    }),
  );
}

describe('The simple Three Trios NPCs', () => {
  it('random makes every legal move, and no other', () => {
    const deck = ['1111', '2222', '3333', '4444'].map((values) => card(values));
    const state = start(['CC', 'XC'], deck);
    const player = threeTrios.npcs.random({ seat: 'red', rules: [] });
    const random = seededStream('test');
    const made = Array.from({ length: 100 }, () => player.choose(threeTrios.view(state), random));
    const kinds = (moves) =>
      new Set(moves.map(({ card, row, column }) => `${card} ${row} ${column}`));
    assert.deepEqual(kinds(made), kinds(legalMoves(state)));
  });

  it('greedy flips most, and in a tie takes the uppermost, leftmost cell and the earliest card', () => {
    alwaysMaximises('greedy', (after) => after.lastFlips.length);
  });

  it("cautious plays what the fewest of the opponent's cards could flip", () => {
    alwaysMaximises('cautious', (after, { row, column }) => {
      const flipsIt = (reply) =>
        placeCard(after, reply).board[row][column].owner !== after.board[row][column].owner;
      return -new Set(
        legalMoves(after)
          .filter(flipsIt)
          .map((reply) => reply.card),
      ).size;
    });
  });

  const OPEN = ['. . .', '. . .', '. . .'];

  it('corners turns its strong sides inwards', () => {
    assert.deepEqual(choiceOn('corners', [], ['5555', '9119'], ...OPEN), {
      card: '9119',
      row: 2,
      column: 2,
    });
  });

  it('corners turns its low sides inwards under Reverse', () => {
    assert.deepEqual(choiceOn('corners', ['reverse'], ['5555', '9119'], ...OPEN), {
      card: '9119',
      row: 0,
      column: 0,
    });
  });

  it('corners knows that a 1 beats an A under Fallen Ace', () => {
    assert.equal(choiceOn('corners', [], ['9999', 'AAAA'], ...OPEN).card, 'AAAA');
    assert.equal(choiceOn('corners', ['fallen-ace'], ['9999', 'AAAA'], ...OPEN).card, '9999');
  });

  it('corners ignores a side that is closed', () => {
    assert.deepEqual(choiceOn('corners', [], ['5555'], '. . .', '. . X', '. X .'), {
      card: '5555',
      row: 2,
      column: 2,
    });
  });

  it('corners is greedy when no corner is free', () => {
    assert.deepEqual(choiceOn('corners', [], ['1111', '5555'], 'X . X', '. . .', 'X . b1111'), {
      card: '5555',
      row: 1,
      column: 2,
    });
  });
});
