import assert from 'node:assert/strict';
import { germanAdviser, germanDefinition } from '../../../src/engine/german/definition.ts';
import { germanWhist as game } from '../../../src/engine/german/game.ts';
import { purposeOf, reasonFor } from '../../../src/engine/german/reasons/find.ts';
import { explainMistake, sayPurpose } from '../../../src/engine/german/reasons/wording.ts';
import { playCard } from '../../../src/engine/german/rules.ts';
import { solveEnding } from '../../../src/engine/german/solver.ts';
import { stockLeft } from '../../../src/engine/german/stock.ts';
import { historyOf } from '../../../src/engine/play/rules.ts';
import { cardName, sorted, strengthOf } from '../../../src/engine/tricks/card.ts';
import { reviewMoves } from '../../../src/engine/tricks/review.ts';
import { beats } from '../../../src/engine/tricks/trick.ts';
import { isFull } from '../../support/breadth.ts';
import {
  anyMoment,
  drawingFrom,
  drawnOn,
  knowledgeAt,
  startDrawing,
} from '../../support/german.ts';
import { fc } from '../../support/properties.ts';

/** What each kind of reason claims, stated again from the state with all its cards. */
function claimsAt(state) {
  const { hands, toPlay, trick, deal, settings } = state;
  const [prize, ...pack] = stockLeft(deal);
  const theirs = hands[1 - toPlay];
  const legal = game.legalMoves(state);
  const isLead = trick.length === 0;
  const isTrump = (card) => card[1] === deal.trump;
  const price = (card) => strengthOf(card) + 13 * isTrump(card);
  const wins = (card) => !isLead && playCard(state, card).step.trick.winner === toPlay;
  const loses = (card) => !isLead && !wins(card);
  const rivals = (card) => sorted([...theirs, ...pack]).filter((out) => out[1] === card[1]);
  const higher = (card) => rivals(card).filter((out) => beats(out, card, null));
  const lower = (card) => rivals(card).filter((out) => beats(card, out, null));
  const unseen = [...theirs, ...pack].filter(
    (card) => deal.stock.indexOf(card) % 2 !== 0 || pack.includes(card),
  );
  const isPoor =
    !settings.allTricks &&
    unseen.filter((card) => price(card) > price(prize ?? card)).length > unseen.length / 2;

  function isCounted(card, { deed, tricks, left }) {
    const answers = isLead ? game.legalMoves(playCard(state, card)) : [];
    const winners = answers.filter((answer) => beats(answer, card, deal.trump));
    const deeds = {
      wins: isLead ? winners.length === 0 : wins(card),
      loses: loses(card),
      drawsTrump: isLead && winners.length === 0 && answers.every(isTrump),
      forcesTrump: winners.length > 0 && winners.every(isTrump),
      forcesHigher: winners.length > 0 && winners.every((answer) => answer[1] === card[1]),
    };
    return (
      !prize && deeds[deed] && tricks === solveEnding(state)[card] && left === hands[toPlay].length
    );
  }

  const claims = {
    forced: () => legal.length === 1,
    mustWin: () => legal.every(wins),
    winsPrize: ({ card, scores }) => wins(card) && scores === settings.allTricks,
    cannotWin: () => legal.every(loses),
    refusesPrize: ({ card }) => loses(card) && legal.some(wins) && isPoor,
    keepsWinner: ({ card, winner }) =>
      loses(card) &&
      wins(winner) &&
      legal.filter(wins).every((each) => price(each) >= price(winner)),
    offersPrize: ({ card }) => isLead && isPoor && higher(card).length > lower(card).length,
    bidsForPrize: (facts) =>
      isLead &&
      `${facts.higher}` === `${higher(facts.card)}` &&
      facts.isTrump === isTrump(facts.card),
    setsPrice: (facts) => isLead && facts.isTrump === isTrump(facts.card),
    counted: (facts) => isCounted(facts.card, facts),

    prizeMissed: ({ better, worse, scores }) =>
      wins(better) && loses(worse) && scores === settings.allTricks,
    poorPrizeWon: ({ better, worse }) => loses(better) && wins(worse) && isPoor,
    prizeTooDear: ({ better, worse }) => loses(better) && wins(worse),
    cheaperReply: (facts) =>
      [facts.better, facts.worse].every(facts.wins ? wins : loses) &&
      price(facts.better) < price(facts.worse),
    weakBid: ({ better, worse, few, many }) =>
      isLead && few < many && few === higher(better).length && many === higher(worse).length,
    dearLead: (facts) =>
      isLead && price(facts.better) < price(facts.worse) && facts.isPoor === isPoor,
    easyToRefuse: ({ better, worse, few, many }) =>
      isLead &&
      isPoor &&
      few < many &&
      few === lower(better).length &&
      many === lower(worse).length,
    miscounted: (facts) =>
      isCounted(facts.better, facts) &&
      facts.fewer < facts.tricks &&
      facts.fewer === solveEnding(state)[facts.worse],
  };
  return { claims, prize };
}

describe('A reason in German Whist', () => {
  it('states only what is true, and names the prize while there is one', () => {
    const untried = new Set(Object.keys(claimsAt(startDrawing()).claims));
    fc.assert(
      fc.property(fc.oneof(anyMoment(0, 25), anyMoment(0, 25), anyMoment(36, 51)), (state) => {
        const [knowledge, legal] = [knowledgeAt(state), game.legalMoves(state)];
        const { claims, prize } = claimsAt(state);
        const confirm = (facts, sentence) => {
          assert.ok(claims[facts.kind](facts), sentence);
          if (prize && facts.kind !== 'forced')
            assert.ok(sentence.includes(cardName(prize).toLowerCase()), sentence);
          untried.delete(facts.kind);
        };
        for (const card of legal) {
          const purpose = purposeOf(knowledge, card);
          const sentence = sayPurpose(purpose, card);
          assert.ok(sentence.startsWith(`The ${cardName(card).toLowerCase()} `));
          confirm({ ...purpose, card }, sentence);
          for (const worse of legal.filter((other) => other !== card)) {
            const mistake = reasonFor(knowledge, card, worse);
            if (mistake)
              confirm({ ...mistake, better: card, worse }, explainMistake(mistake).reason);
          }
        }
      }),
      { numRuns: 200 },
    );
    assert.deepEqual([...untried], []);
  });

  it('tells a newcomer to lose a trick for a poor prize, in the hint and in the review', () => {
    const state = drawingFrom({
      hands: ['AD 6C', '2D QS 9S 4S AH 9H 3H JD 8D 5D AC 5C 4C'],
      stock: '7H 6D 2S',
      plays: 'AD 2D 6C',
    });
    assert.equal(
      germanDefinition.advise(state).reason,
      'The four of clubs loses the trick on purpose: most unseen cards are better than the prize, the two of spades.',
    );
    const { mistake, reasonKind } = [...germanDefinition.review(playCard(state, 'AC'), 1)].at(-1);
    assert.deepEqual([mistake, reasonKind], [true, 'Winning a poor prize']);
  });

  it('is never needed against any perfect card of the second stage', () =>
    fc.assert(
      fc.property(anyMoment(36, 48), (state) => {
        const values = solveEnding(state);
        const most = Math.max(...Object.values(values));
        const move = game.moves(state).length;
        assert.deepEqual(germanDefinition.advise(state).values, values);
        for (const card of game.legalMoves(state).filter((each) => values[each] === most)) {
          const [decision] = reviewMoves(germanAdviser, playCard(state, card), state.toPlay, move);
          assert.deepEqual([decision.played, decision.mistake, decision.loss], [card, false, 0]);
        }
      }),
      { numRuns: 15 },
    ));

  it('is never needed against a player who follows every hint', () => {
    const from = isFull ? 0 : 22;
    let state = drawnOn(startDrawing(), from);
    while (state.winner === null)
      state = playCard(
        state,
        state.toPlay === 0 ? germanDefinition.advise(state).best : game.legalMoves(state)[0],
      );
    const decisions = [...reviewMoves(germanAdviser, state, 0, from)];
    assert.deepEqual(
      decisions.map(({ mistake }) => mistake),
      Array(26 - from / 2).fill(false),
    );
  });
});

describe('Hindsight in German Whist', () => {
  const { hindsight } = germanDefinition;
  const end = () => drawnOn(startDrawing({ deals: 2, allTricks: true }));

  it('starts once the stock is gone, and says so until then', () => {
    const [before, after] = historyOf(game, end())
      .slice(25, 27)
      .map((state) => hindsight.solve(state));
    assert.deepEqual([before.moves, after.moves.length, after.unsolved], [[], 13, undefined]);
    assert.match(before.unsolved, /starts once the stock is gone/);
  });

  it('finds exactly the cards of each second stage that gave up tricks', () => {
    const history = historyOf(game, end());
    const expected = game.moves(end()).flatMap((card, move) => {
      const values = move % 52 < 26 ? { [card]: 0 } : solveEnding(history[move]);
      const loss = Math.max(...Object.values(values)) - values[card];
      return loss > 0 ? { move, loss } : [];
    });
    assert.ok(expected.length > 0);
    assert.deepEqual([...hindsight.swings(end())], expected);
  });
});
