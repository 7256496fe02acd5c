import assert from 'node:assert/strict';
import { dealOfNumber } from '../../../src/engine/partnership/deal.ts';
import { isPastRecord } from '../../../src/engine/tricks/state.ts';
import { playedOn, startPairs } from '../../support/pairs.ts';

describe('A deal of Partnership Whist', () => {
  it('is the same for a seed in every release', () => {
    assert.equal(
      startPairs({ seed: '11' }).deal.hands[0].join(' '),
      'AS JS 8S 7S 3S 2S AH 7H 3H 2H 9D 5C 4C',
    );
  });

  it("takes a board's trumps, and leaves the dealer open only if the board names none", () => {
    const { settings, deal } = startPairs();
    const dealt = (board) => dealOfNumber(settings, 0, undefined, board);
    const { trump, turnUp, dealer } = dealt({ hands: deal.hands, dealer: 2, trump: null });
    assert.deepEqual([trump, turnUp, dealer], [null, null, 2]);
    const boards = [undefined, { hands: deal.hands, dealer: 2 }, { hands: deal.hands }];
    assert.deepEqual(
      boards.map((board) => dealt(board).anyDealer),
      [undefined, undefined, true],
    );
  });

  it('comes from the seed once those of a record have been played', () => {
    const start = startPairs({ deals: 2 }, [startPairs().deal]);
    assert.deepEqual([start, playedOn(start, 52), startPairs()].map(isPastRecord), [
      false,
      true,
      true,
    ]);
  });
});
