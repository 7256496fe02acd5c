import assert from 'node:assert/strict';
import { partnershipWhist } from '../../../src/engine/partnership/game.ts';
import { PartnershipKnowledge } from '../../../src/engine/partnership/player.ts';
import { createExpert, createSmart } from '../../../src/engine/partnership/players/npcs.ts';
import { startPartnership } from '../../../src/engine/partnership/rules.ts';
import { planFor } from '../../../src/engine/partnership/search/plan.ts';
import { HABITS, inferenceOf } from '../../../src/engine/partnership/search/trust.ts';
import { partnershipSettings } from '../../../src/engine/partnership/settings.ts';
import { seededStream } from '../../../src/engine/play/random.ts';
import { playGame } from '../../../src/engine/play/session.ts';
import { adviceFor } from '../../../src/engine/tricks/advice.ts';
import { memoryThrough } from '../../../src/engine/tricks/hints.ts';
import { bitOf, countOf, encode, suitIn } from '../../../src/engine/tricks/search/holding.ts';
import { holdingIndex } from '../../../src/engine/tricks/search/position.ts';
import { mean } from '../../../src/engine/tricks/search/race.ts';
import { Sampler } from '../../../src/engine/tricks/search/sampler.ts';
import { legalCards } from '../../../src/engine/tricks/trick.ts';
import { cardAt, ONE_DEAL, seatedAt } from '../../support/partnershipSeat.ts';

const newMemory = (place) => new PartnershipKnowledge(place);
const knowledgeAt = (turn) => seatedAt(newMemory, turn).player;
const adviceAt = (turn) =>
  adviceFor(
    knowledgeAt(turn),
    planFor(knowledgeAt(turn)),
    legalCards(knowledgeAt(turn).hand, knowledgeAt(turn).trick),
    seededStream('turn'),
  );

/** The different cards that `expert` picks at a turn from a few streams. */
const cardsAt = (turn) => [
  ...new Set(['a', 'b', 'c'].map((seed) => cardAt(createExpert, turn, seed))),
];

/** The mean of some measure over a seat's guesses. */
function guessed(turn, measure) {
  const knowledge = knowledgeAt(turn);
  const guesses = new Sampler(knowledge, inferenceOf(knowledge), seededStream('guesses'));
  return mean(Array.from({ length: 400 }, (_, index) => Number(measure(guesses.at(index)))));
}
const holds =
  (seat, card) =>
  ({ hands }) =>
    (hands[holdingIndex(seat, suitIn(encode(card)))] & bitOf(encode(card))) !== 0;

/** What seat 0 knows at the end of a game between some types of player. */
async function knowledgeAfter(players, settings) {
  const start = startPartnership(partnershipSettings({ seed: 'trust', players, ...settings }));
  const playerFor = (seat) => partnershipWhist.npcs[players[seat]];
  const { state } = await playGame(partnershipWhist, start, { playerFor });
  return [...memoryThrough({ game: partnershipWhist, newMemory }, state, 0)].pop()[1];
}

describe("Partnership Whist's expert", () => {
  describe('guessing the hands', () => {
    it('leaves the turned-up card with the dealer', () => {
      assert.equal(guessed({ hand: '862.K74.Q9753.J4', turnUp: '9S' }, holds(3, '9S')), 1);
    });

    it('gives no seat a suit that it has failed to follow', () => {
      const turn = { hand: '862.AK4.Q9753.J4', plays: 'AH 2C 2H 3H' };
      assert.equal(
        guessed(turn, ({ hands }) => hands[holdingIndex(1, 1)]),
        0,
      );
    });

    it('reads the queen behind the lead of a king', () => {
      assert.ok(guessed({ hand: '862.A74.Q9753.J4', plays: 'KH 2H' }, holds(0, 'QH')) > 0.7);
    });

    it('reads long trumps in a call', () => {
      const trumpsAfter = (plays) =>
        guessed({ hand: '974.AKQ5.9753.J4', plays }, ({ hands }) =>
          countOf(hands[holdingIndex(2, 0)]),
        );
      const called = trumpsAfter('AH 2H 7H 4H  KH 6H 3H 8H');
      assert.ok(called > trumpsAfter('AH 2H 3H 4H  KH 6H 7H 8H') + 1);
    });

    it('learns who keeps to the book and who does not', async () => {
      const { beliefs: trust } = inferenceOf(
        await knowledgeAfter(['smart', 'smart', 'legal', 'smart'], { deals: 4 }),
      );
      const byTheBook = (seat) =>
        HABITS.reduce((sum, { book }, habit) => sum + book * trust[seat][habit], 0);
      assert.ok(byTheBook(1) > 0.9);
      assert.ok(byTheBook(2) < 0.2);
    });
  });

  describe('as a partner', () => {
    for (const [hand, turnUp] of [
      ['J9764.AK6.A65.KJ', '4H'],
      ['973.K83.KQJ52.Q2', 'TS'],
      ['J4.732.KQT92.AJ6', '2S'],
    ]) {
      it(`opens ${hand} by the book, and not from two cards`, () => {
        assert.deepEqual(cardsAt({ hand, turnUp }), [cardAt(createSmart, { hand, turnUp })]);
      });
    }

    it('answers a call for trumps', () => {
      const turn = { hand: '974.AK95.9753.J4', plays: 'AH 2H 7H 4H  KH 6H 3H 8H' };
      for (const card of cardsAt(turn)) assert.equal(card[1], 'S');
    });

    it("trumps the opponents' trick in the last seat", () => {
      const plays =
        'AS 8S 7S 2S  KS 3H 9S 5S  KD 2D 4D 5D  TD 3D AD 7D  4H KH 6H 2H  8C 2C KC 4C  AC 9C 3C 5C  7C TH JD 6C  6D 3S QD JC  QC TS 8D';
      assert.deepEqual(
        cardsAt({ hand: 'AKQ643.AK.J75.83', turnUp: 'JH', plays, rules: ONE_DEAL }),
        ['AH'],
      );
    });

    it('risks a ruff and a discard late in the deal, when that clearly gains', () => {
      const plays =
        'QS AS 9S 2S  QD 8D 2D 4D  JD 8S 3D 5D  9D 2H KD 6D  5S 3S TS KS  4C 2C 3C 6C  QC 5C 8C 7D  4S 7C AD 6S  3H 4H AH 6H  8H JH 5H 9H  KH 7H QH TH';
      const turn = { hand: 'AT4.KJ6.QJT9.AQ6', turnUp: 'TC', plays, rules: ONE_DEAL };
      assert.deepEqual(cardsAt(turn), ['TD']);
    });

    it('neither trumps nor overtakes a sure winner', () => {
      assert.notEqual(
        cardAt(createExpert, { hand: '862..Q9753.J8764', plays: '2H AH 3H' })[1],
        'S',
      );
      assert.deepEqual(cardsAt({ hand: '862.A94.Q9753.J4', plays: '2H KH 3H' }), ['4H']);
    });

    it('keeps its winners when the game is already won', () => {
      const plays =
        'AH 2H 3H 4H  KH 5H 6H 7H  QH 8H 9H TH  AD 2D 3D 4D  KD 5D 6D 7D  AS 2S 3S 4S  KS 5S 6S 7S  JH 2C';
      const turn = { hand: '63.963.63.AK6543', plays, scores: [4, 0, 4, 0], trump: null };
      assert.deepEqual(cardsAt(turn), ['3C']);
      assert.ok(adviceAt(turn).values.every(({ chance }) => chance === 1));
    });
  });

  describe('playing to the score', () => {
    it('finesses for the most tricks, but takes the seventh when that wins the game', () => {
      const plays =
        'AS 2S 5S 4S  KS 3S 8S 9S  6S 7S QS TS  AD 3D 5D 7D  KD JD 6D TD  2D 5C 8D QD  8H 3H JH 2H  4H 5H AH 7H  9H KH 6H TH  JC 2C';
      const turn = { hand: 'Q85.T52.AK42.A64', turnUp: '5C', plays };
      assert.deepEqual(cardsAt({ ...turn, rules: ONE_DEAL }), ['4C']);
      assert.deepEqual(cardsAt({ ...turn, scores: [4, 4, 4, 4] }), ['AC']);
    });

    it('counts on its honours, but not when it is one point short', () => {
      const chanceAt = (score, honours) =>
        adviceAt({ hand: 'AKQJ.742.753.642', scores: [score, 0, score, 0], rules: { honours } })
          .values[0].chance;
      assert.ok(chanceAt(1, true) > chanceAt(1, false) + 0.2);
      assert.ok(chanceAt(4, true) < 0.99);
    });

    it('starts the next game of a rubber from nothing', () => {
      const knowledge = knowledgeAt({ hand: '862.K74.Q9753.J4' });
      const { dealt: hand } = knowledge.deal;
      knowledge.observe({ type: 'score', scores: [5, 2, 5, 2] });
      knowledge.observe({ type: 'deal', hand, trump: 'S', turnUp: null, scores: [0, 0, 0, 0] });
      assert.deepEqual(knowledge.scores, [0, 0, 0, 0]);
    });
  });

  describe('giving advice', () => {
    const turn = { hand: '862.KQ4.Q9753.J4', plays: '2C 3C 5C JC', rules: ONE_DEAL };

    it('names the card that it would play, and values every legal card', () => {
      const { best, values } = adviceAt(turn);
      assert.equal(best, cardAt(createExpert, turn));
      assert.deepEqual(
        values.map(({ move }) => move),
        seatedAt(newMemory, turn).view.legal,
      );
    });

    it('gives more tricks a better chance under deals', () => {
      const order = (key) => adviceAt(turn).values.map((value) => value[key]);
      const [tricks, chances] = [order('value'), order('chance')];
      assert.ok(new Set(tricks).size > 1);
      tricks.forEach((taken, card) => assert.ok(taken <= tricks[0] || chances[card] > chances[0]));
    });

    it("counts the side's tricks from here", () => {
      const { values } = adviceAt({ hand: 'AKQJT98765432...', plays: '2H 2S 3H 4H' });
      assert.deepEqual(new Set(values.map(({ value }) => value)), new Set([12]));
    });
  });
});
