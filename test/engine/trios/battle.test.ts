import assert from 'node:assert/strict';
import { flippedCells, flipsOf } from '../../../src/engine/trios/battle.ts';
import { hintsFor } from '../../../src/engine/trios/hints.ts';
import { colourToMove, placeCard, winnerOf } from '../../../src/engine/trios/rules.ts';
import { ruleSetOf } from '../../../src/engine/trios/variants.ts';
import { viewOf } from '../../../src/engine/trios/view.ts';
import { fc } from '../../support/properties.ts';
import { anyGame, board, card, giantCombo, start, statesOf } from '../../support/trios.ts';

/** What Red flips by placing a card in the board's one empty cell, as "row,column cause". */
function flips(variants, values, ...rows) {
  const cells = board(...rows);
  const row = cells.findIndex((contents) => contents.includes(null));
  const field = { board: cells, mover: 'red', rules: ruleSetOf(variants) };
  return flipsOf(field, card(values), [row, cells[row].indexOf(null)]).map(
    ({ cell, cause }) => `${cell} ${cause}`,
  );
}

describe('A battle', () => {
  it('flips each opposing neighbour whose facing value is lower', () => {
    assert.deepEqual(flips([], '5555', 'X b9499 X', 'b9949 . b9995', 'X r1111 X'), [
      '0,1 battle',
      '1,0 battle',
    ]);
  });

  it('reaches no card across a hole or a corner', () => {
    assert.deepEqual(flips([], 'AAAA', '. X b1111', 'X b1111 X'), []);
  });

  it('spreads as a combo, step by step, until nothing flips', () => {
    assert.deepEqual(flips([], '1151', '. b1164 b1125 b1112'), ['0,1 battle', '0,2 combo']);
  });

  it("does not spread through the mover's own cards", () => {
    assert.deepEqual(flips([], '1151', '. b1194 r1191 b1111'), ['0,1 battle']);
  });

  it('can cross a 50×50 grid', () => {
    const { state, attacker } = giantCombo();
    assert.equal(
      placeCard(state, { card: attacker.name, row: 0, column: 0 }).lastFlips.length,
      2498,
    );
    assert.equal(hintsFor(state, 'red', attacker)[0].flips.length, 2498);
  });
});

describe('The comparison variants', () => {
  const PAIRS = ['53', '35', '55', '1A', 'A1', '19', '2A'];
  const WINNING_PAIRS = [
    [[], ['53', 'A1']],
    [['reverse'], ['35', '1A', '19', '2A']],
    [['fallen-ace'], ['53', '1A', 'A1']],
    [
      ['reverse', 'fallen-ace'],
      ['35', '1A', 'A1', '19', '2A'],
    ],
    [
      ['fallen-ace', 'reverse'],
      ['35', '1A', 'A1', '19', '2A'],
    ],
  ];
  for (const [variants, expected] of WINNING_PAIRS) {
    it(`${variants.join(' with ') || 'none'}: the attacker wins ${expected.join(', ')}`, () => {
      const wins = PAIRS.filter(
        ([attack, defence]) => flips(variants, attack.repeat(4), `. b555${defence}`).length > 0,
      );
      assert.deepEqual(wins, expected);
    });
  }

  it('hold in the combo too', () => {
    assert.deepEqual(flips(['reverse'], '1121', '. b1123 b1113'), ['0,1 battle', '0,2 combo']);
    assert.deepEqual(flips(['fallen-ace'], '1151', '. b1114 b111A'), ['0,1 battle', '0,2 combo']);
  });
});

describe('Same', () => {
  it('flips the west, which matches along with the south, besides the beaten east', () => {
    assert.deepEqual(flips(['same'], '543A', 'X b6666 X', 'bAAAA . b1111', 'X r4444 X'), [
      '1,2 battle',
      '1,0 same',
    ]);
  });

  it('needs two matches, and edges and holes are none', () => {
    assert.deepEqual(flips(['same'], 'AAAA', 'X . bAAAA'), []);
  });

  it('flips three or four matches too', () => {
    assert.equal(flips(['same'], '5555', 'X b5555 X', 'b5555 . b5555').length, 3);
    assert.equal(flips(['same'], '5555', 'X b5555 X', 'b5555 . b5555', 'X b5555 X').length, 4);
  });

  it('starts a combo, but never applies within one', () => {
    assert.deepEqual(flips(['same'], '1155', 'r5555 . b1195 b1111'), ['0,2 same', '0,3 combo']);
    assert.deepEqual(flips(['same'], '1191', '. b1551 b5555', 'X b5555 X'), ['0,1 battle']);
  });

  it('joins Reverse', () => {
    assert.deepEqual(flips(['reverse', 'same'], '1155', 'r5555 . b1115 b9999'), [
      '0,2 same',
      '0,3 combo',
    ]);
  });
});

describe('Plus', () => {
  it('flips the north, which sums to 10 with the south and east, besides the beaten west', () => {
    assert.deepEqual(flips(['plus'], '543A', 'X b5555 X', 'b1111 . r7777', 'X r6666 X'), [
      '0,1 plus',
      '1,0 battle',
    ]);
  });

  it('can catch two pairs at once', () => {
    assert.equal(flips(['plus'], '1212', 'X b9999 X', 'b4444 . b5555', 'X b8888 X').length, 4);
  });

  it('counts an A as 10, also under Fallen Ace', () => {
    assert.deepEqual(flips(['fallen-ace', 'plus'], '1123', 'b9999 . bAAAA'), [
      '0,2 plus',
      '0,0 plus',
    ]);
  });

  it('never applies within a combo', () => {
    assert.deepEqual(flips(['plus'], '1191', '. b1121 b8888', 'X b9999 X'), ['0,1 battle']);
  });
});

describe('A game of Three Trios', () => {
  it('is dealt in turn from Red, who moves first', () => {
    const state = start(
      ['CCC'],
      ['1111', '2222', '3333', '4444', '5555'].map((values) => card(values)),
    );
    assert.deepEqual(
      [state.hands.red, state.hands.blue],
      [
        [card('1111'), card('3333')],
        [card('2222'), card('4444')],
      ],
    );
    assert.equal(colourToMove(state), 'red');
  });

  it('may deal any card of the deck to either hand', () => {
    const deck = ['1111', '2222', '3333'].map((values) => card(values));
    const deals = Array.from({ length: 60 }, (_, seed) => {
      const { red, blue } = start(['C'], deck, { shuffle: true, seed: String(seed) }).hands;
      return `${red[0].name} ${blue[0].name}`;
    });
    assert.equal(new Set(deals).size, 6);
  });

  it('takes the placed card from its hand, and shows a player both hands', () => {
    const deck = ['1111', '2222', '3333', '4444'].map((values) => card(values));
    const state = placeCard(start(['CCC'], deck), { card: '3333', row: 0, column: 0 });
    assert.deepEqual(viewOf(state).hands, { red: [deck[0]], blue: [deck[1], deck[3]] });
  });

  it("counts Blue's last card, so that a game with no flips is drawn", () => {
    const end = statesOf(start(['C'], [card('1111'), card('2222')])).at(-1);
    assert.deepEqual([end.scores, winnerOf(end)], [{ red: 1, blue: 1 }, 'draw']);
  });

  it('has scores that count the cards owned, and add up to the cards dealt', () =>
    fc.assert(
      fc.property(anyGame, (first) => {
        const states = statesOf(first);
        for (const { scores, hands, board } of states) {
          const owned = (colour) =>
            hands[colour].length + board.flat().filter((cell) => cell?.owner === colour).length;
          assert.deepEqual(scores, { red: owned('red'), blue: owned('blue') });
          assert.equal(scores.red + scores.blue, first.hands.red.length * 2);
        }
        const end = states.at(-1);
        assert.ok(!end.board.flat().includes(null));
        assert.equal(
          winnerOf(end),
          ['blue', 'draw', 'red'][Math.sign(end.scores.red - end.scores.blue) + 1],
        );
      }),
      { numRuns: 300 },
    ));

  it('has hints that equal the cards that the move then turns over', () =>
    fc.assert(
      fc.property(anyGame, (first) => {
        for (const state of statesOf(first).slice(0, -1)) {
          const [held] = state.hands[colourToMove(state)];
          const hints = hintsFor(state, colourToMove(state), held);
          assert.equal(hints.length, state.board.flat().filter((cell) => cell === null).length);
          for (const { cell, flips } of hints) {
            const after = placeCard(state, { card: held.name, row: cell[0], column: cell[1] });
            const turned = state.board.flatMap((contents, row) =>
              contents.flatMap((old, column) =>
                old?.owner && old.owner !== after.board[row][column].owner ? [[row, column]] : [],
              ),
            );
            assert.deepEqual(flippedCells(flips.map((cell) => ({ cell }))), turned);
          }
        }
      }),
      { numRuns: 300 },
    ));
});
