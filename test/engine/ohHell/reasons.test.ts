import assert from 'node:assert/strict';
import { ohHellAdviser, ohHellDefinition } from '../../../src/engine/ohHell/definition.ts';
import { ohHell } from '../../../src/engine/ohHell/game.ts';
import { faultIn, Outlook, purposeOf } from '../../../src/engine/ohHell/reasons/find.ts';
import { isCard, PACK, strengthOf } from '../../../src/engine/tricks/card.ts';
import { memoryThrough } from '../../../src/engine/tricks/hints.ts';
import { moveInWords } from '../../../src/engine/tricks/moveText.ts';
import { dealsSoFar } from '../../../src/engine/tricks/state.ts';
import { winningPlay } from '../../../src/engine/tricks/trick.ts';
import { capitalised } from '../../../src/engine/words.ts';
import {
  anyOhHell,
  dealt,
  knowledgeAt,
  randomStatesOf,
  startBidding,
  statesOf,
} from '../../support/ohHell.ts';
import { fc } from '../../support/properties.ts';

const { advise, review } = ohHellDefinition;

/** The facts of a turn, worked out again from the whole state. */
function factsOf(state) {
  const { hands, toPlay: seat, trick, deal, scores, settings } = state;
  const { bids, tricks, legal, hand } = ohHell.view(state, seat);
  const seen = [...hand, ...dealsSoFar(state).at(-1).plays, deal.turnUp];
  const unseen = (card) => PACK.filter((each) => each[1] === card[1] && !seen.includes(each));
  const higher = (card) =>
    unseen(card).filter((each) => strengthOf(each) > strengthOf(card)).length;
  const holds = (...cards) =>
    winningPlay(
      [...trick, ...cards.map((card, at) => ({ seat: at ? -1 : seat, card }))],
      deal.trump,
    ).seat === seat;
  const behind = Array.from(
    { length: hands.length - 1 - trick.length },
    (_, at) => hands[(seat + 1 + at) % hands.length],
  );
  const power = (card) => 20 * Number(card[1] === deal.trump) - higher(card);
  const [need, left] = [bids[seat] - tricks[seat], hand.length];
  const isLive = need >= 0 && need <= left;
  const top = trick.length > 0 ? winningPlay(trick, deal.trump) : undefined;
  return {
    ...{
      legal,
      need,
      top,
      higher,
      unseen,
      holds,
      power,
      trump: deal.trump,
      led: trick[0]?.card[1],
    },
    isSure: (card) => holds(card) && behind.flat().every((other) => holds(card, other)),
    isLast: behind.length === 0,
    mustLose: isLive && need < left,
    wants: isLive ? need > 0 : { tricks: true, exact: false, penalty: need > 0 }[settings.scoring],
    spoils(card, { takes, isLeader }) {
      const its = bids[top.seat] - tricks[top.seat];
      const rivals = scores.filter((score) => score >= scores[top.seat]);
      const breaks = takes ? its === left : its === 0 && behind.length === 0;
      return breaks && takes === holds(card) && isLeader === (rivals.length === 1);
    },
  };
}

const PURPOSES = {
  forced: (is) => is.legal.length === 1,
  cannotDuck: (is, _, { top }) => top === is.top.card && is.legal.every((card) => is.holds(card)),
  sure: (is, card) => is.isSure(card),
  ruff: (is, card) => card[1] === is.trump && is.led && is.led !== is.trump && is.holds(card),
  master: (is, card) => is.holds(card) && is.higher(card) === 0 && is.trump && card[1] !== is.trump,
  lowLead: (is, card, { higher, lower }) =>
    !is.led &&
    higher === is.higher(card) &&
    higher > lower &&
    higher + lower === is.unseen(card).length,
  tries: (is, card, { higher }) =>
    is.holds(card) && !is.isLast && higher > 0 && higher === is.higher(card),
  sheds: (is, card) => !is.holds(card) && is.mustLose,
  ducks: (is, card, { winner }) => !is.holds(card) && is.legal.includes(winner) && is.holds(winner),
  loses: (is) => !is.legal.some((card) => is.holds(card)),
};

const FAULTS = {
  unwanted: (is, better, worse) => is.need === 0 && !is.holds(better) && is.holds(worse),
  unspoilt: (is, better, _, spoiling) => is.spoils(better, spoiling),
  passedUp: (is, better, worse) => is.wants && is.holds(better) && !is.holds(worse),
  tooSoon: (is, better, worse) => is.mustLose && is.wants && !is.holds(better) && is.holds(worse),
  tooHigh: (is, better, worse) =>
    is.need === 0 && !is.isLast && is.holds(worse) && is.power(better) < is.power(worse),
  tooLow: (is, better, worse) =>
    is.wants && !is.isLast && is.holds(better) && is.power(better) > is.power(worse),
  dangerKept: (is, better, worse) => is.mustLose && is.power(better) > is.power(worse),
  spent: (is, better, worse) => is.wants && is.power(better) < is.power(worse),
};

describe('The reasons of Oh Hell', () => {
  it('state only what is so, and begin a hint by naming its move', () => {
    const met = new Set();
    const confirm = (claims, reason, ...facts) => {
      met.add(reason.kind);
      assert.ok(claims[reason.kind](...facts, reason), JSON.stringify([reason, ...facts]));
    };
    fc.assertAll(
      fc.property(anyOhHell, (first) => {
        for (const [state, memory] of memoryThrough(
          ohHellAdviser,
          randomStatesOf(first).at(-2),
          0,
        )) {
          if (state.toPlay !== 0) continue;
          const [is, sight] = [factsOf(state), new Outlook(memory)];
          for (const move of is.legal) {
            assert.ok(
              ohHellAdviser
                .purposeOf(memory, move)
                .startsWith(`${capitalised(moveInWords(move))} `),
            );
            if (!isCard(move)) {
              const cards = sight.countedFor(move);
              const spare = state.hands[0].filter((card) => !cards.includes(card));
              assert.equal(spare.length, state.hands[0].length - move);
              for (const card of cards)
                assert.ok(
                  spare.every((each) => each[1] !== card[1] || strengthOf(each) < strengthOf(card)),
                );
              continue;
            }
            confirm(PURPOSES, purposeOf(sight, move), is, move);
            const spoiling = sight.spoilingBy(move);
            assert.ok(!spoiling || is.spoils(move, spoiling));
            for (const worse of is.legal) {
              const fault = faultIn(sight, move, worse);
              if (fault) confirm(FAULTS, fault, is, move, worse);
            }
          }
        }
      }),
      { numRuns: 40 },
    );
    assert.deepEqual(met, new Set(Object.keys({ ...PURPOSES, ...FAULTS })));
  });

  const HANDS = 'KS 3D 2C | QS 4S AH | 5S AS 4C';
  for (const [moves, move, words] of [
    ['', 0, 'A bid of 0 aims to lose every trick, even with the king of spades.'],
    [
      '1',
      2,
      'A bid of 2 counts on the ace of hearts and the queen of spades. The bids so far claim one trick of three.',
    ],
    [
      '1 2',
      1,
      'A bid of 1 counts on the ace of spades. The bids so far claim three tricks of three. The dealer may not bid 0.',
    ],
    [
      '1 0 1 KS',
      'QS',
      'The queen of spades loses this trick, and so cannot win an unwanted one later. The bid is made, so another trick would break it.',
    ],
    [
      '0 1 1 KS 4S',
      '5S',
      "The five of spades stays out of a trick that the ace of spades might win. It spoils an opponent's bid, by leaving them a trick too many. The bid needs just one of the three tricks left.",
    ],
    [
      '0 1 3 KS 4S',
      'AS',
      'The ace of spades is sure to win the trick. The bid needs every trick that is left.',
    ],
  ]) {
    it(`say: ${words}`, () =>
      assert.equal(ohHellAdviser.purposeOf(knowledgeAt(dealt(HANDS, moves)), move), words));
  }
});

describe('A review of Oh Hell', () => {
  it('finds no mistake in one who follows every hint, and each hint has a reason', () => {
    const first = startBidding({ players: ['human', 'smart', 'smart'], handSizes: [4, 2] });
    const end = statesOf(first, (state) => {
      const { best, reason } = advise(state);
      assert.ok(reason.startsWith(capitalised(moveInWords(best))));
      return best;
    }).at(-1);
    assert.deepEqual(
      [...review(end, 0)].map(({ mistake }) => mistake),
      Array(8).fill(false),
    );
  });

  it('values a bid in points, and calls a bad one a miscount', () => {
    const [{ best, values, reason, reasonKind }] = review(dealt('AH KH | 2S 3S | 2D 3D', '0'), 0);
    assert.deepEqual([best, values, reasonKind], [2, { 0: 2, 1: 2, 2: 12 }, 'Miscounting a bid']);
    assert.equal(
      reason,
      'A bid of 0 asks too little of this hand. A bid of 2 counts on the ace of hearts and the king of hearts.',
    );
  });

  it('blames a trick that breaks a bid, where Whist would praise it', () => {
    const { reason, reasonKind } = [
      ...review(dealt('KS 3D | QS 4S | AS 2S', '1 0 0 KS 4S AS'), 2),
    ].at(-1);
    assert.equal(reasonKind, 'Risking a trick too many');
    assert.match(reason, /^Your bid is made, .* The two of spades is sure to lose/);
  });
});
