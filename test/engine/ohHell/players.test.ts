import assert from 'node:assert/strict';
import { resultOfDeal } from '../../../src/engine/ohHell/bidding.ts';
import { ohHell } from '../../../src/engine/ohHell/game.ts';
import { instinctiveMove } from '../../../src/engine/ohHell/search/instinct.ts';
import { planFor } from '../../../src/engine/ohHell/search/plan.ts';
import { Playout, playoutOf } from '../../../src/engine/ohHell/search/playout.ts';
import { guessesOf } from '../../../src/engine/ohHell/search/reading.ts';
import { seededStream } from '../../../src/engine/play/random.ts';
import { bestMove } from '../../../src/engine/tricks/advice.ts';
import { isCard, PACK } from '../../../src/engine/tricks/card.ts';
import { bitOf, encode, suitIn } from '../../../src/engine/tricks/search/holding.ts';
import { holdingIndex, toggle } from '../../../src/engine/tricks/search/position.ts';
import { afterLastMove } from '../../../src/engine/tricks/state.ts';
import { anyOhHell, dealt, knowledgeAt, moveOf, randomStatesOf } from '../../support/ohHell.ts';
import { fc } from '../../support/properties.ts';

const codeOf = (move) => (isCard(move) ? encode(move) : move);
const holds = (playout, seat, card) =>
  (playout.hands[holdingIndex(seat, suitIn(encode(card)))] & bitOf(encode(card))) !== 0;

/** Checks something at an arbitrary turn, given the states from there on. */
const atAnyTurn = (check) =>
  fc.assert(
    fc.property(anyOhHell, fc.nat(), (first, turn) => {
      const states = randomStatesOf(first);
      check(states.slice(turn % (states.length - 1)));
    }),
    { numRuns: 60 },
  );

/** A state as a playout, with every hand filled in. */
function opened(state) {
  const playout = playoutOf(knowledgeAt(state));
  playout.hands.fill(0);
  state.hands.forEach((hand, seat) =>
    hand.forEach((card) => toggle(playout.hands, seat, encode(card))),
  );
  return playout;
}

describe("Oh Hell's rules of thumb", () => {
  const FOUR = 'QH 3H AS KD 2C | 2S 3S 4S 5S 6S | 2D 3D 4D 5D 6D | 3C 4C 5C 6C 7C';
  const THREE = '9S 4D 2C 3C | KS TS 3S 5H | QS JS 2S AH';
  for (const [type, habit, hands, moves, expected, settings] of [
    ['smart', 'bids its likely winners and half of its possible ones', FOUR, '', 3],
    ['smart', 'counts kings and queens higher with no trumps', FOUR, '', 2, { trump: null }],
    ['smart', 'counts no side king in a small hand', 'KS KD | 2S 3S | 2D 3D', '', 0],
    ['smart', 'makes the nearest bid that the hook allows', '2S 3S | 2D 3D | AH KH', '0 0', 1],
    ['smart', 'leads its highest card for a trick', THREE, '1 1 1', '9S'],
    ['smart', 'leads its weakest once its bid is made', THREE, '0 1 1', '2C'],
    ['smart', 'wins with its highest while others are to play', THREE, '1 1 1 9S', 'KS'],
    ['smart', 'wins cheaply when last', THREE, '1 0 2 9S 3S', 'JS'],
    ['smart', 'plays its weakest when it cannot win', THREE, '1 1 1 9S KS', '2S'],
    ['smart', 'sheds its strongest loser once its bid is made', THREE, '1 1 0 9S KS', 'QS'],
    [
      'smart',
      'sheds it too when it has winners to spare',
      '9S 4D 2C 3C | KS TS 3S 5C | QS 2S AH KH',
      '1 0 1 9S KS',
      'QS',
    ],
    ['level1', 'takes a trick although its bid is made', THREE, '1 0 1 9S', 'TS'],
    ['level2', 'plays its weakest once its bid is made', THREE, '1 1 0 9S KS', '2S'],
    ['level4', 'bids as smart does', FOUR, '', 3],
  ]) {
    it(`${type} ${habit}`, () =>
      assert.equal(moveOf(type, dealt(hands, moves, settings)), expected));
  }
});

describe("Oh Hell's expert", () => {
  it('plays its guesses out by the rules', () =>
    atAnyTurn(([state, ...later]) => {
      const playout = new Playout(opened(state).terms).copy(opened(state));
      for (const next of later) {
        const legal = playout.isBidding
          ? [...Array(playout.tricksLeft + 1).keys()].filter((bid) => bid !== playout.forbidden)
          : PACK.filter((card) => playout.playable(suitIn(encode(card))) & bitOf(encode(card)));
        assert.deepEqual([playout.toPlay, legal], [state.toPlay, ohHell.legalMoves(state)]);
        assert.ok(legal.map(codeOf).includes(instinctiveMove(playout)));
        playout.play(codeOf(next.step.bid?.bid ?? next.step.play.card));
        state = afterLastMove(next);
        if (playout.tricksLeft === 0) break;
      }
      assert.deepEqual(
        state.hands.map((_, seat) => playout.points(seat)),
        resultOfDeal(state).points,
      );
    }));

  it('imagines each seat to move without a look at the other hands', () =>
    atAnyTurn(([state]) =>
      assert.equal(instinctiveMove(opened(state)), instinctiveMove(playoutOf(knowledgeAt(state)))),
    ));

  it('guesses only hands that agree with what it has seen', () =>
    atAnyTurn(([state]) => {
      const knowledge = knowledgeAt(state);
      const guess = guessesOf(knowledge, seededStream('guess'))();
      const hands = state.hands.map((_, seat) => PACK.filter((card) => holds(guess, seat, card)));
      assert.deepEqual(hands[state.toPlay], state.hands[state.toPlay]);
      assert.equal(new Set(hands.flat()).size, state.hands.flat().length);
      for (const [seat, hand] of hands.entries()) {
        assert.equal(hand.length, state.hands[seat].length);
        for (const card of seat === state.toPlay ? [] : hand)
          assert.ok(knowledge.stillOut(card[1]).includes(card) && !knowledge.isVoid(seat, card[1]));
      }
    }));

  /** In how many of 1,000 guesses a seat has any of some cards. */
  function timesHeld(state, seat, cards) {
    const next = guessesOf(knowledgeAt(state), seededStream('guess'));
    return Array.from({ length: 1000 }, next).filter((guess) =>
      cards.some((card) => holds(guess, seat, card)),
    ).length;
  }

  it('puts the high trumps with a seat that bid high', () => {
    const state = dealt('AH KH 2S | 3S 4S 5S | 2D 3D 4D', '2 0');
    assert.ok(timesHeld(state, 0, ['AH', 'KH']) > 5 * timesHeld(state, 1, ['AH', 'KH']));
  });

  it('thinks that a seat which broke its bid had no card to duck with', () => {
    const hands = '8S 2C 3C | QS KS 5C | 2D 3D 4D';
    const lowSpades = (bid) =>
      timesHeld(dealt(hands, `0 ${bid} 0 8S QS`), 1, ['2S', '3S', '4S', '5S']);
    assert.ok(3 * lowSpades(0) < lowSpades(1));
  });

  for (const [habit, hands, moves, expected] of [
    ['bids its sure tricks', 'AH KH QH | 2S 3S 4S | 2D 3D 4D', '', 3],
    [
      'leaves a seat a trick too many, when its own can wait',
      'KS 3D 4D | 4S 5D 6D | 2S AS AH',
      '0 0 1 KS 4S',
      '2S',
    ],
    [
      'ducks with its highest card once its bid is made',
      'TS 2D 3D | AS 7S 4S | 2C 3C 4C',
      '1 0 0 TS',
      '7S',
    ],
    [
      'throws the top of a suit once its bid is made',
      '3D 2D 4D 5D 6D | KC QC 8C 4C 3C | 2S 3S 4S 5S 6S',
      '1 0 0 3D',
      'KC',
    ],
  ]) {
    it(habit, () => {
      for (const seed of '12345')
        assert.equal(moveOf('expert', dealt(hands, moves), seed), expected);
    });
  }

  it("gives up its own bid to spoil the leader's, when only that can win the game", () => {
    // The two makes its bid, and perhaps seat 0's for more points. The ace breaks both.
    const state = dealt('KS AD | 4S 5D | 2S AS', '2 1 0 KS 4S', { handSizes: [2], trump: null });
    const moveAt = (scores) => {
      const knowledge = knowledgeAt(state);
      knowledge.observe({ type: 'trick', winner: 0, scores });
      return bestMove(planFor(knowledge), seededStream('spoil'));
    };
    assert.deepEqual([moveAt([0, 0, 30]), moveAt([30, 0, 30])], ['2S', 'AS']);
  });
});
