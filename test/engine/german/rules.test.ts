import assert from 'node:assert/strict';
import { germanWhist as game } from '../../../src/engine/german/game.ts';
import { readRecord } from '../../../src/engine/play/record.ts';
import { GermanWorld, stockLeft } from '../../../src/engine/german/stock.ts';
import { historyOf } from '../../../src/engine/play/rules.ts';
import { PACK, sorted } from '../../../src/engine/tricks/card.ts';
import { cardsIn, drawingFrom, drawnOn, startDrawing } from '../../support/german.ts';

const DEAL = {
  hands: ['AS KS QS JS TS 9S 8S 7S 6S 5S 3S 3D 2H', '4S 2S AH KH QH JH TH 9H 8H 6H 5H 4H 2C'],
  stock: '7H 5C KD 3C 9D',
};
const after = (plays, settings = {}) => drawingFrom({ ...DEAL, plays, ...settings });
const wonBy = (tricks) =>
  [0, 1].map((seat) => tricks.filter((each) => each.winner === seat).length);
const gained = (before, now, seat) =>
  now.hands[seat].filter((card) => !before.hands[seat].includes(card));

describe('German Whist', () => {
  it('deals 13 cards each, and leaves the other 26 as the stock, whose top card makes trumps', () => {
    const { hands, deal } = startDrawing();
    assert.deepEqual(
      [...hands, deal.stock].map(({ length }) => length),
      [13, 13, 26],
    );
    assert.deepEqual(sorted([...hands.flat(), ...deal.stock]), PACK);
    assert.equal(deal.trump, deal.stock[0][1]);
  });

  it('deals the same cards from a seed in every release', () => {
    const { pastDeals, deal } = drawnOn(startDrawing({ seed: 'tea', deals: 2 }), 52);
    assert.deepEqual(
      [...pastDeals, deal].map(({ dealer, hands, stock }) =>
        [dealer, ...[...hands, stock].map((cards) => cards.join(''))].join(' '),
      ),
      [
        '0 ASKSQSTS9S5HADJD7D6D5D2D5C JS8S6S5SAH8H3HKDTDQCJC6C4C 9D2H8C2SKC7CQH6H3D7H3CACKHTH2CJH4H4S3S8DQD7STC9H4D9C',
        '1 QS5SAHJHTH8H6H9D7D5D4D3DAC JS6S4S3S4H2HADKDQDTC8C6C3C 6DKC5HKH7C9H7S8D4C2D3HJD9S5CJC2CQCKS7HAS2STS9C8SQHTD',
      ],
    );
  });

  it('alternates the deal, and the other player leads', () => {
    for (const dealer of [0, 1]) {
      const history = historyOf(game, drawnOn(startDrawing({ dealer, deals: 3 })));
      assert.deepEqual(
        [0, 52, 104].map((move) => [history[move].deal.dealer, history[move].toPlay]),
        [dealer, 1 - dealer, dealer].map((seat) => [seat, 1 - seat]),
      );
    }
  });

  it('plays the deals of a record before any that the seed deals', () => {
    const recorded = ['a', 'b'].map((seed) => startDrawing({ seed }).deal);
    const { pastDeals } = drawnOn(startDrawing({ deals: 3 }, recorded));
    assert.deepEqual(
      pastDeals.map(({ stock }) => stock),
      recorded.map(({ stock }) => stock),
    );
  });

  it("gives a trick's winner the prize and the lead, and the loser the next card, and turns up the one below", () => {
    for (const [plays, winner] of [
      ['AS 2S', 0],
      ['3S 4S', 1],
    ]) {
      const state = after(plays);
      assert.deepEqual(
        [state.toPlay, gained(after(''), state, winner), gained(after(''), state, 1 - winner)],
        [winner, ['7H'], ['5C']],
      );
      assert.deepEqual(state.hands, state.hands.map(sorted));
      assert.equal(stockLeft(state.deal)[0], 'KD');
    }
  });

  it("keeps the first prize's suit as trumps when the prize changes", () => {
    assert.equal(after('AS 2S 3D 4H').toPlay, 1);
    assert.equal(after('AS 2S 3D 2C').toPlay, 0);
  });

  it('makes both follow suit in both stages', () => {
    assert.match(game.judge(after('AS'), 'AH').refusal, /must follow suit/);
    const late = historyOf(game, drawnOn(startDrawing()))
      .slice(26, -1)
      .find((state) => game.legalMoves(state).length < state.hands[state.toPlay].length);
    const offSuit = late.hands[late.toPlay].find((card) => card[1] !== late.trick[0].card[1]);
    assert.match(game.judge(late, offSuit).refusal, /must follow suit/);
  });

  it('keeps the hands at 13 until the stock is gone, after 13 tricks', () => {
    const history = historyOf(game, drawnOn(startDrawing()));
    for (let trick = 0; trick <= 26; trick++) {
      const { hands, deal } = history[2 * trick];
      const size = Math.min(13, 26 - trick);
      assert.deepEqual([hands[0].length, hands[1].length], [size, size]);
      assert.deepEqual(stockLeft(deal), deal.stock.slice(2 * trick));
    }
  });

  for (const [allTricks, first, title] of [
    [false, 13, 'scores a point for each of the last 13 tricks'],
    [true, 0, 'scores all 26 with allTricks'],
  ]) {
    it(title, () => {
      for (const { scores, deal } of historyOf(game, drawnOn(startDrawing({ allTricks }))))
        assert.deepEqual(scores, wonBy(deal.tricks.slice(first)));
    });
  }

  it('goes to the higher total after its deals, and equal totals draw', () => {
    const winners = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const { pastDeals, deal, scores, winner } = drawnOn(
        startDrawing({ seed: `${seed}`, deals: 2 }),
      );
      assert.equal(pastDeals.length, 1);
      assert.deepEqual(
        scores,
        wonBy([...pastDeals, deal].flatMap(({ tricks }) => tricks.slice(13))),
      );
      assert.equal(winner, scores[0] === 13 ? 'draw' : Number(scores[0] < 13));
      winners.add(winner);
    }
    assert.equal(winners.size, 3);
  });

  it('is played the same in a world, which needs only the stock that is left', () => {
    for (const allTricks of [false, true]) {
      const end = drawnOn(startDrawing({ allTricks }));
      const history = historyOf(game, end);
      const start = history[5];
      let world = new GermanWorld({
        ...start,
        deal: { ...start.deal, stock: stockLeft(start.deal) },
      });
      for (const [move, card] of [...game.moves(end).entries()].slice(5)) {
        const { hands, deal, toPlay } = history[move];
        assert.deepEqual(
          [world.toMove, world.hands, world.stock, world.legalMoves()],
          [toPlay, hands, stockLeft(deal), game.legalMoves(history[move])],
        );
        world = world.play(card);
      }
      assert.deepEqual([world.toMove, world.result(0), world.result(1)], [null, ...end.scores]);
    }
  });
});

describe('A bot of German Whist', () => {
  const hand = cardsIn('4S 2S AH KH QH JH TH 9H 8H 6H 5H 4H 2C');

  it('is told the rules', () =>
    assert.deepEqual(game.rules(after('', { deals: 3 })), {
      game: 'german-whist',
      deals: 3,
      allTricks: false,
    }));

  it('sees its hand, the prize and the size of the stock', () => {
    assert.deepEqual(game.view(after('AS'), 1), {
      hand,
      legal: ['4S', '2S'],
      trump: 'H',
      trick: [{ seat: 0, card: 'AS' }],
      scores: [0, 0],
      prize: '7H',
      stock: 26,
    });
    const { prize, stock } = game.view(drawnOn(after(''), 26), 0);
    assert.deepEqual([prize, stock], [null, 0]);
  });

  it('hears the deal, each card, each trick, and its own draw alone', () => {
    assert.deepEqual(game.events(after(''), 1), [
      { type: 'deal', hand, trump: 'H', leader: 0, dealer: 1, prize: '7H', scores: [0, 0] },
    ]);
    for (const [seat, card] of ['7H', '5C'].entries())
      assert.deepEqual(game.events(after('AS 2S'), seat), [
        { type: 'play', seat: 1, card: '2S' },
        { type: 'trick', winner: 0, scores: [0, 0] },
        { type: 'draw', card, prize: 'KD' },
      ]);
  });

  it('hears 13 draws, the last with no prize, and then the score and the end', () => {
    const end = drawnOn(after(''));
    const events = historyOf(game, end).flatMap((state) => game.events(state, 0));
    assert.deepEqual(
      events.filter(({ type }) => type === 'draw').map(({ prize }) => prize),
      [...end.deal.stock.filter((_, place) => place > 0 && place % 2 === 0), null],
    );
    const { scores, winner } = end;
    assert.deepEqual(events.slice(-2), [
      { type: 'score', tricks: wonBy(end.deal.tricks), points: scores, scores },
      { type: 'end', winner, scores },
    ]);
  });
});

describe('A record of German Whist', () => {
  const [dealer, hands] = [1, DEAL.hands.map(cardsIn)];
  const stock = [...new Set([...hands.flat(), ...cardsIn(DEAL.stock), ...PACK])].slice(26);
  const read = (change) =>
    readRecord(
      game,
      {
        format: 1,
        game: game.id,
        settings: {},
        deals: [{ dealer, hands, stock, plays: [], ...change }],
      },
      'fresh',
    );

  it('needs only the dealer, the cards and the plays', () =>
    assert.deepEqual(read({ plays: ['AS', '2S'] }).value.state.hands, after('AS 2S').hands));

  for (const [fault, change, message] of [
    ['a short stock', { stock: stock.slice(1) }, /stock.*26 cards/],
    ['short hands', { hands: hands.map((cards) => cards.slice(1)) }, /12 cards, but must have 13/],
    ['uneven hands', { hands: [hands[0], hands[1].slice(1)] }, /13 cards and another 12/],
    ['a third hand', { hands: [...hands, []] }, /hands/],
    [
      'a card in both a hand and the stock',
      { stock: stock.with(3, 'AS') },
      /ace of spades is dealt twice/,
    ],
    ['a third seat', { dealer: 2 }, /dealer/],
    ['a revoke', { plays: ['AS', 'AH'] }, /must follow suit/],
    ['a card that is not yet drawn', { plays: ['7H'] }, /not in the hand/],
  ]) {
    it(`is refused for ${fault}`, () => {
      const { value, problems } = read(change);
      assert.equal(value, undefined);
      assert.match(problems[0].message, message);
    });
  }
});
