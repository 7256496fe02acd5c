import assert from 'node:assert/strict';
import { readGameFile } from '../../../src/engine/gameFile.ts';
import { OH_HELL_DEAL } from '../../../src/engine/ohHell/bidding.ts';
import { ohHell } from '../../../src/engine/ohHell/game.ts';
import { makeRecord, readRecord } from '../../../src/engine/play/record.ts';
import { seededStream } from '../../../src/engine/play/random.ts';
import { playGame } from '../../../src/engine/play/session.ts';
import { dealsSoFar } from '../../../src/engine/tricks/state.ts';
import { sampleWorld } from '../../../src/engine/tricks/world.ts';
import {
  anyOhHell,
  dealt,
  knowledgeAt,
  randomStatesOf,
  startBidding,
} from '../../support/ohHell.ts';
import { fc } from '../../support/properties.ts';

const seated = (count, settings) =>
  startBidding({ players: Array(count).fill('legal'), ...settings });
const dealsOf = (first) => dealsSoFar(randomStatesOf(first).at(-1));
const TWO_EACH = 'AS 2H | KS 3D | 4S 5C';

describe('The rules of Oh Hell', () => {
  it('seat three to seven, and never random', async () => {
    for (const count of [3, 7]) assert.equal(seated(count).hands.length, count);
    for (const count of [2, 8]) assert.throws(() => seated(count), RangeError);
    const { problems } = await readGameFile(['oh-hell'], 'game=oh-hell\nplayer1=random', {
      freshSeed: '',
    });
    assert.match(problems[0].message, /does not follow suit/);
  });

  it('draw the first dealer from the seed, and pass the deal clockwise', () => {
    const dealers = Array.from(
      { length: 40 },
      (_, seed) => seated(5, { seed: `${seed}` }).deal.dealer,
    );
    assert.deepEqual(new Set(dealers), new Set([0, 1, 2, 3, 4]));
    assert.deepEqual(
      dealsOf(seated(3, { dealer: 1, handSizes: [1, 1, 1, 1] })).map(({ dealer, leader }) => [
        dealer,
        leader,
      ]),
      [
        [1, 2],
        [2, 0],
        [0, 1],
        [1, 2],
      ],
    );
  });

  it('deal the same cards whoever is made the dealer', () => {
    for (const dealer of [0, 1, 2]) {
      const { deal } = seated(3, { dealer });
      assert.deepEqual([deal.dealer, deal.hands], [dealer, seated(3).deal.hands]);
    }
  });

  // Mend the code, not these: a seed deals the same cards for ever.
  it('deal from a seed what they always have', () => {
    const lines = [3, 7].flatMap((count) =>
      dealsOf(seated(count, { seed: '30006', handSizes: [3, 1] })).map(
        ({ dealer, turnUp, hands }) =>
          `${dealer} ${turnUp} ${hands.map((hand) => hand.join('')).join(' ')}`,
      ),
    );
    assert.deepEqual(lines, [
      '0 9H ASKD7C 8D2D3C 3S2STH',
      '1 JD KH 7D TD',
      '0 6S ASKD7C 8D2D3C 3S2STH 5S9H7D QH8HTC 5HJC8C QS7H9C',
      '1 3D KH 7D TD JD TS JS 9C',
    ]);
  });

  it('go from the largest hand down to 1 and up again, by default', () => {
    assert.deepEqual(
      [3, 4, 5, 6, 7].map((count) => seated(count).hands[0].length),
      [10, 10, 10, 8, 7],
    );
    assert.deepEqual(seated(7).settings.handSizes, [7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7]);
  });

  it('refuse a size that the pack cannot supply', () => {
    assert.equal(seated(3, { handSizes: [17] }).hands[2].length, 17);
    assert.throws(() => seated(3, { handSizes: [1, 18] }), /no size over 17/);
  });

  it('give each deal its own size, and turn up a card that takes no part', () =>
    fc.assert(
      fc.property(anyOhHell, (first) => {
        const { handSizes, players, trump: rule } = first.settings;
        const deals = dealsOf(first);
        assert.deepEqual(
          deals.map(({ hands }) => hands.map((hand) => hand.length)),
          handSizes.map((size) => players.map(() => size)),
        );
        for (const { hands, turnUp, trump } of deals) {
          assert.equal(new Set([...hands.flat(), turnUp]).size, hands.flat().length + 1);
          if (rule === 'turnUp' && hands.flat().length < 52) assert.equal(trump, turnUp[1]);
        }
      }),
      { numRuns: 20 },
    ));

  it('have no trumps when no card is left to turn', () => {
    const { turnUp, trump } = seated(4, { handSizes: [13] }).deal;
    assert.deepEqual([turnUp, trump], [null, null]);
  });

  it('take a list of trumps in turn, and then turn no card', () => {
    const deals = dealsOf(seated(3, { handSizes: [1, 1, 1, 1], trump: ['D', null, 'S'] }));
    assert.deepEqual(
      deals.map(({ trump }) => trump),
      ['D', null, 'S', 'D'],
    );
    assert.ok(deals.every(({ turnUp }) => turnUp === null));
  });

  it("take one bid each from the dealer's left, who then leads", () => {
    const states = randomStatesOf(seated(4, { dealer: 1, handSizes: [2] })).slice(0, 5);
    assert.deepEqual(
      states.map((state) => [state.toPlay, typeof ohHell.legalMoves(state)[0]]),
      [
        [2, 'number'],
        [3, 'number'],
        [0, 'number'],
        [1, 'number'],
        [2, 'string'],
      ],
    );
    const opened = ohHell.play(seated(4, { dealer: 2 }), 5);
    assert.deepEqual(ohHell.view(opened, 0).bids, [null, null, null, 5]);
  });

  for (const [title, hands, bids, legal, settings] of [
    ['from 0 to the size of the hand', TWO_EACH, '', [0, 1, 2]],
    ['that reaches the tricks, before the dealer', TWO_EACH, '1', [0, 1, 2]],
    ["but the dealer's that would reach the tricks", TWO_EACH, '1 0', [0, 2]],
    ["but the dealer's 0, once the tricks are reached", TWO_EACH, '1 1', [1, 2]],
    ['from the dealer, once the tricks are passed', TWO_EACH, '2 1', [0, 1, 2]],
    ["but the dealer's, on one card too", 'AS | KS | QS', '0 0', [0]],
    ['from the dealer, with no hook', TWO_EACH, '1 0', [0, 1, 2], { hook: false }],
  ]) {
    it(`allow any bid ${title}`, () =>
      assert.deepEqual(ohHell.legalMoves(dealt(hands, bids, settings)), legal));
  }

  it('say why a bid is refused', () => {
    const refusalOf = (bids, answer) => ohHell.judge(dealt(TWO_EACH, bids), answer).refusal;
    assert.match(refusalOf('1 0', 1), /dealer may not bid 1: .* the 2 tricks/);
    for (const [bids, answer] of [
      ['1 0', 3],
      ['1 0', '1'],
      ['2 1', -1],
      ['', 0.5],
      ['', 'AS'],
      ['', undefined],
    ])
      assert.match(refusalOf(bids, answer), /whole number from 0 to 2/);
    assert.match(refusalOf('1 0 0', 1), /not a card/);
  });

  it('let trumps be led at once, and make everyone follow suit', () => {
    assert.deepEqual(ohHell.legalMoves(dealt(TWO_EACH, '1 0 0')), ['AS', '2H']);
    assert.match(ohHell.judge(dealt(TWO_EACH, '1 0 0 AS'), '3D').refusal, /must follow suit/);
  });

  it('give a trick to the best trump, or else the best of the suit led, who leads next', () => {
    const hands = '3S 4D | 2H AD | KS 5D';
    assert.equal(dealt(hands, '0 0 0 3S 2H KS').toPlay, 1);
    assert.equal(dealt(hands, '0 0 0 3S AD KS').toPlay, 2);
  });

  for (const [scoring, points] of [
    ['tricks', [2, 0, 11, 10]],
    ['exact', [0, 0, 11, 10]],
    ['penalty', [-1, -2, 11, 10]],
  ]) {
    it(`score bids that are over, under and exact by ${scoring}`, () => {
      const hands = 'AS KS 2D | 2S 3S 3D | 4S 5S AD | 6S 7S 4D';
      const moves = '1 2 1 0 AS 2S 4S 6S KS 3S 5S 7S 2D 3D AD 4D';
      assert.deepEqual(dealt(hands, moves, { scoring }).scores, points);
      const end = dealt(hands, moves, { scoring, handSizes: [3] });
      assert.deepEqual(
        points.map((_, seat) => OH_HELL_DEAL.score(end, seat)),
        points,
      );
    });
  }

  it('add up the deals, and end after the last with the highest total or a draw', () =>
    fc.assert(
      fc.property(anyOhHell, (first) => {
        const states = randomStatesOf(first);
        const scored = states
          .flatMap((state) => ohHell.events(state, 0))
          .filter(({ type }) => type === 'score');
        const { scores, winner } = states.at(-1);
        assert.equal(scored.length, first.settings.handSizes.length);
        assert.deepEqual(
          scores,
          scores.map((_, seat) => scored.reduce((sum, { points }) => sum + points[seat], 0)),
        );
        const best = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
        assert.equal(winner, best.length === 1 ? best[0] : 'draw');
      }),
      { numRuns: 20 },
    ));

  it('draw a game whose highest total is shared', () =>
    assert.equal(dealt('AS | KS | QS', '0 0 0 AS KS QS', { handSizes: [1] }).winner, 'draw'));
});

describe('A world of Oh Hell', () => {
  it('agrees with all that its seat has seen, and is played and scored by the rules', () =>
    fc.assert(
      fc.property(anyOhHell, fc.nat(), (first, moment) => {
        const states = randomStatesOf(first).slice(0, -1);
        const state = states[moment % states.length];
        const { toPlay: seat, deal, hands } = state;
        const { legal, bids, tricks, trick } = ohHell.view(state, seat);
        let world = sampleWorld(knowledgeAt(state), seededStream('world'));
        assert.deepEqual(
          [
            world.toMove,
            world.legalMoves(),
            world.bids,
            world.tricks,
            world.trick,
            world.result(seat),
          ],
          [seat, legal, bids, tricks, trick, 0],
        );
        assert.deepEqual(
          world.hands.map((hand) => hand.length),
          hands.map((hand) => hand.length),
        );
        const seen = [...dealsSoFar(state).at(-1).plays, deal.turnUp];
        assert.ok(world.hands.flat().every((card) => !seen.includes(card)));
        for (const { plays } of deal.tricks)
          for (const { seat: each, card } of plays)
            assert.ok(
              card[1] === plays[0].card[1] ||
                world.hands[each].every((held) => held[1] !== plays[0].card[1]),
            );
        while (world.toMove !== null) world = world.play(world.legalMoves()[0]);
        assert.equal(
          world.tricks.reduce((sum, won) => sum + won),
          deal.hands[0].length,
        );
        assert.equal(
          world.result(seat) === 10 + world.tricks[seat],
          world.bids[seat] === world.tricks[seat],
        );
      }),
      { numRuns: 30 },
    ));
});

const DEAL = {
  dealer: 2,
  turnUp: '7H',
  trump: 'H',
  hands: [['AS'], ['2H'], ['KS']],
  bids: [1, 1, 0],
  plays: ['AS', '2H', 'KS'],
};
const SETTINGS = {
  players: ['human', 'smart', 'smart'],
  handSizes: [1],
  hook: true,
  scoring: 'tricks',
};
const read = (deal, settings, ...later) =>
  readRecord(
    ohHell,
    {
      format: 1,
      game: 'oh-hell',
      settings: { ...SETTINGS, ...settings },
      deals: [{ ...DEAL, ...deal }, ...later],
    },
    'fresh',
  );

describe('A record of Oh Hell', () => {
  it('needs only its settings and deals, and is written with the same fields', () => {
    const { value, problems } = read();
    assert.deepEqual(problems, []);
    const { deals, scores, winner } = makeRecord(ohHell, value);
    assert.deepEqual([deals, scores, winner], [[DEAL], [0, 11, 10], 1]);
  });

  it('may stop in the bidding', () => {
    const { state } = read({ bids: [1], plays: [] }).value;
    assert.deepEqual([state.toPlay, ohHell.legalMoves(state)], [1, [0, 1]]);
  });

  for (const [fault, message, ...changes] of [
    ['a bid that the hook forbids', /move 3: The dealer may not bid 0/, { bids: [1, 0, 0] }],
    ['too high a bid', /move 1: .* from 0 to 1/, { bids: [2, 1, 0] }],
    ['a bid too few', /move 3: It is time to bid/, { bids: [1, 1] }],
    ['a bid too many', /4 bids for 3 players/, { bids: [1, 1, 0, 0] }],
    ['a card out of turn', /move 4: .* not in the hand/, { plays: ['2H'] }],
    ['a card dealt twice', /dealt twice/, { hands: [['AS'], ['AS'], ['KS']] }],
    ['a turned-up card in a hand', /2H is in a hand too/, { turnUp: '2H' }],
    ['a turned-up card of another suit', /7D is not a trump/, { turnUp: '7D' }],
    ['a dealer who has no seat', /no seat 3/, { dealer: 3 }],
    ['a hand too many', /4 hands for 3 players/, { hands: [...DEAL.hands, ['3C']] }],
    ['hands of the wrong size', /should have 2/, {}, { handSizes: [2] }],
    ['a deal too many', /Deal 2: .*handSizes/, {}, {}, DEAL],
    ['an unknown scoring', /scoring/, {}, { scoring: 'double' }],
  ]) {
    it(`is refused for ${fault}`, () => {
      const { value, problems } = read(...changes);
      assert.equal(value, undefined);
      assert.match(problems[0].message, message);
    });
  }
});

describe('A bot in Oh Hell', () => {
  it('is given its rules, its views and each event, and nothing more', async () => {
    const given = [];
    const moves = [...DEAL.bids, ...DEAL.plays];
    const playerFor = (seat) => (place) => {
      const note = (value) => void (seat === 1 && given.push(value));
      note(place);
      return { observe: note, choose: (view) => (note(view), moves.shift()) };
    };
    await playGame(ohHell, ohHell.rewind(read().value.state), { playerFor });
    const [none, scores] = [
      [0, 0, 0],
      [0, 11, 10],
    ];
    const view = { hand: ['2H'], trump: 'H', scores: none, tricks: none };
    assert.deepEqual(given, [
      {
        seat: 1,
        rules: { game: 'oh-hell', players: 3, handSizes: [1], hook: true, scoring: 'tricks' },
      },
      { type: 'deal', hand: ['2H'], trump: 'H', leader: 0, dealer: 2, turnUp: '7H', scores: none },
      { type: 'bid', seat: 0, bid: 1 },
      { ...view, legal: [0, 1], trick: [], bids: [1, null, null] },
      { type: 'bid', seat: 1, bid: 1 },
      { type: 'bid', seat: 2, bid: 0 },
      { type: 'play', seat: 0, card: 'AS' },
      { ...view, legal: ['2H'], trick: [{ seat: 0, card: 'AS' }], bids: [1, 1, 0] },
      { type: 'play', seat: 1, card: '2H' },
      { type: 'play', seat: 2, card: 'KS' },
      { type: 'trick', winner: 1, scores: none },
      { type: 'score', tricks: [0, 1, 0], points: scores, scores },
      { type: 'end', winner: 1, scores },
    ]);
  });

  it('hears a deal scored before the next is dealt', () => {
    const events = ohHell.events(dealt('AS | KS | QS', '1 0 1 AS KS QS'), 0);
    assert.deepEqual(
      events.slice(1).map(({ type, scores }) => [type, scores]),
      [
        ['trick', [0, 0, 0]],
        ['score', [11, 10, 0]],
        ['deal', [11, 10, 0]],
      ],
    );
  });
});
