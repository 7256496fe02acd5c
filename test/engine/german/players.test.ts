import assert from 'node:assert/strict';
import { germanWhist as game } from '../../../src/engine/german/game.ts';
import { expectedTricks } from '../../../src/engine/german/players/estimate.ts';
import {
  codeOf,
  FAST_DEAL,
  fastDealOf,
  holdingOf,
  toggle,
} from '../../../src/engine/german/players/fastDeal.ts';
import { guesser } from '../../../src/engine/german/players/guesses.ts';
import { instinctiveCard } from '../../../src/engine/german/players/instinct.ts';
import { planFor } from '../../../src/engine/german/players/plan.ts';
import { playCard } from '../../../src/engine/german/rules.ts';
import { hopeFor, solveEnding } from '../../../src/engine/german/solver.ts';
import { stockLeft } from '../../../src/engine/german/stock.ts';
import { seededStream, shuffled } from '../../../src/engine/play/random.ts';
import { historyOf } from '../../../src/engine/play/rules.ts';
import { PACK, sorted, SUITS } from '../../../src/engine/tricks/card.ts';
import { mean } from '../../../src/engine/tricks/search/race.ts';
import { sampleWorld } from '../../../src/engine/tricks/world.ts';
import { isFull } from '../../support/breadth.ts';
import {
  anyMoment,
  drawingFrom,
  drawnOn,
  knowledgeAt,
  startDrawing,
  tricksByMinimax,
} from '../../support/german.ts';
import { fc } from '../../support/properties.ts';

/** The card that a type of player picks for the seat to move. */
function cardOf(type, state) {
  const seat = state.toPlay;
  const player = game.npcs[type]({ seat, rules: game.rules(state) });
  for (const earlier of historyOf(game, state))
    for (const event of game.events(earlier, seat)) player.observe(event);
  return player.choose(game.view(state, seat), seededStream('choice'));
}

/** The cards of a seat's hand in a fast deal. */
const handIn = (deal, seat, trump) =>
  PACK.filter((card) => {
    const code = codeOf(card, trump);
    return (holdingOf(deal, seat, code >> 4) >> (code & 15)) & 1;
  });

/** Whether some cards can each be given one of some places. A later place has no void that an earlier lacks. */
function fits(cards, places) {
  if (places.length === 0) return cards.length === 0;
  const at = cards.findIndex((card) => !places[0].voids.includes(card[1]));
  return at >= 0 && fits(cards.toSpliced(at, 1), places.slice(1));
}

/** Fails unless a hand could be the opponent's, for all that a seat knows. */
function assertPossible(knowledge, hand) {
  const prizes = knowledge.shown.map(({ card }) => card);
  assert.ok(prizes.every((card) => hand.includes(card)));
  const places = knowledge.hidingPlaces.filter(({ seat }) => seat !== undefined);
  assert.ok(
    fits(
      hand.filter((card) => !prizes.includes(card)),
      places,
    ),
    hand.join(),
  );
}

/** The legal cards, with only one of any that touch. */
function choicesAt(state) {
  const legal = game.legalMoves(state);
  const inPlay = sorted([...state.hands.flat(), ...state.trick.map(({ card }) => card)]);
  const touches = (card, next) => legal.includes(next) && next[1] === card[1];
  return legal.filter((card) => !touches(card, inPlay[inPlay.indexOf(card) + 1]));
}

function perfectCards(state) {
  const values = tricksByMinimax(state);
  return choicesAt(state).filter((card) => values[card] === Math.max(...Object.values(values)));
}

/** What a card brings by the plain rules, if the opponent plays some tricks at random and the rest perfectly. */
function plainHope(before, card, tricks = 3, seat = before.toPlay) {
  const state = playCard(before, card);
  const won = Number(state.step.trick?.winner === seat);
  if (state.winner !== null || state.step.startsDeal) return won;
  const [left, isOwn] = [tricks - Number(state.trick.length === 0), state.toPlay === seat];
  if (left === 0) {
    const most = Math.max(...Object.values(tricksByMinimax(state)));
    return won + (isOwn ? most : state.hands[seat].length - most);
  }
  const cards = isOwn && state.trick.length === 0 ? perfectCards(state) : choicesAt(state);
  const hopes = cards.map((next) => plainHope(state, next, left, seat));
  return won + (isOwn ? Math.max(...hopes) : mean(hopes));
}

describe('What a seat of German Whist knows', () => {
  const VOID_IN_SPADES = {
    hands: ['AS KS QS JS TS 9S 8S 7S 6S 3D 2D 3C 2C', 'AH KH QH JH TH 9H 8H 6H 5H 4H 3H 2H 4D'],
    stock: '7H 5C KD 4C 9D',
  };
  const spadesAfter = (plays) => {
    const knowledge = knowledgeAt(drawingFrom({ ...VOID_IN_SPADES, plays }));
    const random = seededStream('worlds');
    const counts = Array.from({ length: 60 }, () => sampleWorld(knowledge, random).hands[1]).map(
      (hand) => hand.filter((card) => card[1] === 'S').length,
    );
    return [knowledge.isVoid(1, 'S'), Math.max(...counts)];
  };

  it('is that a void lasts while the opponent draws only prizes', () =>
    assert.deepEqual(spadesAfter('6S 2H 4D'), [true, 0]));

  it('is that after a face-down draw, only that one card may be of the suit', () =>
    assert.deepEqual(spadesAfter('6S 4D'), [false, 1]));

  it("always fits the opponent's true hand, and is that hand once the stock is gone", () =>
    fc.assert(
      fc.property(anyMoment(0, 51), (state) => {
        const knowledge = knowledgeAt(state);
        const [theirs, stock] = [state.hands[1 - state.toPlay], stockLeft(state.deal)];
        assertPossible(knowledge, theirs);
        assert.equal(knowledge.hidingPlaces.at(-1).room, stock.slice(1).length);
        assert.deepEqual(
          sorted(SUITS.flatMap((suit) => knowledge.stillOut(suit))),
          sorted([...theirs, ...stock]),
        );
        if (stock.length === 0) assert.deepEqual(knowledge.ending.hands, state.hands);
      }),
    ));

  it('is all kept in a sampled world', () =>
    fc.assert(
      fc.property(anyMoment(0, 51), (state) => {
        const [knowledge, seat, stock] = [knowledgeAt(state), state.toPlay, stockLeft(state.deal)];
        const world = sampleWorld(knowledge, seededStream('world'));
        assertPossible(knowledge, world.hands[1 - seat]);
        assert.deepEqual(
          [world.toMove, world.hands[seat], world.trick, world.stock[0], world.result(seat)],
          [seat, state.hands[seat], state.trick, stock[0], state.scores[seat]],
        );
        assert.deepEqual(
          sorted([...world.hands.flat(), ...world.stock]),
          sorted([...state.hands.flat(), ...stock]),
        );
      }),
    ));
});

describe('The solver of the second stage', () => {
  it('agrees with plain minimax on small endings', () =>
    fc.assert(
      fc.property(anyMoment(isFull ? 42 : 44, 51), (state) =>
        assert.deepEqual(solveEnding(state), tricksByMinimax(state)),
      ),
    ));

  it('gives each card of a whole hand the value of the best answer to it', () =>
    fc.assert(
      fc.property(anyMoment(26, 41), (state) => {
        const left = state.hands[state.toPlay].length;
        for (const [card, tricks] of Object.entries(solveEnding(state))) {
          const next = playCard(state, card);
          const best = Math.max(...Object.values(solveEnding(next)));
          const rest = next.hands[next.toPlay].length;
          assert.equal(tricks, next.toPlay === state.toPlay ? left - rest + best : rest - best);
        }
      }),
      { numRuns: 20 },
    ));
});

describe("German Whist's expert", () => {
  it('plays out guesses by the rules', () =>
    fc.assert(
      fc.property(anyMoment(0, 25), (state) => {
        const deal = fastDealOf(state);
        for (const card of game.legalMoves(state)) {
          const next = playCard(state, card);
          const fast = FAST_DEAL.play(deal, codeOf(card, state.deal.trump));
          const margin = [-1, 1][next.step.trick?.winner] ?? 0;
          assert.deepEqual(fast, { ...fastDealOf(next), stock: deal.stock, margin });
          assert.equal(FAST_DEAL.seatToMove(fast), stockLeft(next.deal)[0] ? next.toPlay : null);
        }
      }),
    ));

  it('imagines each seat to play a legal card, which no card that it cannot see changes', () =>
    fc.assert(
      fc.property(anyMoment(0, 25), (state) => {
        const { hands, deal, toPlay, settings } = state;
        const [prize, ...pack] = stockLeft(deal);
        const hidden = shuffled([...hands[1 - toPlay], ...pack], seededStream(settings.seed));
        const other = {
          ...state,
          deal: { ...deal, stock: [prize, ...hidden.splice(0, pack.length)] },
          hands: hands.with(1 - toPlay, hidden),
        };
        const [code, otherCode] = [state, other].map((each) =>
          instinctiveCard(fastDealOf(each), settings.allTricks),
        );
        assert.equal(code, otherCode);
        assert.ok(game.legalMoves(state).some((card) => codeOf(card, deal.trump) === code));
      }),
    ));

  it('guesses only what is possible', () =>
    fc.assert(
      fc.property(anyMoment(0, 25), (state) => {
        const [knowledge, truth, { trump }] = [knowledgeAt(state), fastDealOf(state), state.deal];
        const guess = guesser(knowledge, seededStream('guess'))();
        assertPossible(knowledge, handIn(guess, knowledge.opponent, trump));
        const withStockTaken = ({ holdings, stock, ...rest }) => {
          const all = [...holdings];
          for (const card of stock) toggle(all, knowledge.opponent, card);
          return [all, stock.length, stock.at(-1), rest];
        };
        assert.deepEqual(withStockTaken(guess), withStockTaken(truth));
      }),
    ));

  it('guesses that an opponent who gave up a jack had nothing cheaper', () => {
    const hands = ['AS AH KH QH JH TH 9H 8H 6H 5H 4H 3H 2H', 'JS'];
    const knowledge = knowledgeAt(drawingFrom({ hands, stock: '7H 5C KD', plays: 'AS JS' }));
    const random = seededStream('reading');
    const guess = guesser(knowledge, random);
    const lowSpadesIn = (handOf) =>
      mean(
        Array.from({ length: 100 }, () => handOf().filter((card) => /[2-9]S/.test(card)).length),
      );
    const byChance = lowSpadesIn(() => sampleWorld(knowledge, random).hands[1]);
    assert.ok(lowSpadesIn(() => handIn(guess(), 1, 'H')) < 0.75 * byChance);
  });

  it('judges two hands to within a trick, on average, of what the solver finds', () => {
    const errors = fc.sample(anyMoment(26, 26), 40).map((state) => {
      const exact = Math.max(...Object.values(solveEnding(state)));
      return Math.abs(expectedTricks(fastDealOf(state), state.toPlay) - exact);
    });
    assert.ok(mean(errors) < 1, `${mean(errors)}`);
  });

  it('plays the second stage perfectly', () =>
    fc.assert(
      fc.property(anyMoment(44, 50), (state) => {
        const values = tricksByMinimax(state);
        assert.equal(values[cardOf('expert', state)], Math.max(...Object.values(values)));
      }),
      { numRuns: 30 },
    ));

  it('picks the perfect card that brings most against an opponent who errs', () =>
    fc.assert(
      fc.property(anyMoment(42, 46), (state) => {
        const hopes = perfectCards(state).map((card) => [card, plainHope(state, card)]);
        for (const [card, hope] of hopes) assert.ok(Math.abs(hopeFor(state, card) - hope) < 1e-9);
        const chosen = hopeFor(state, cardOf('expert', state));
        assert.ok(hopes.every(([, hope]) => chosen > hope - 1e-6));
      }),
      { numRuns: 40 },
    ));

  it('plays to the score: a deal decides the game only when it is the last', () => {
    const chanceAt = (deals, moves) => {
      const state = drawnOn(startDrawing({ deals }), moves);
      const { chance } = planFor(knowledgeAt(state)).start()(game.legalMoves(state)[0], 0);
      const { scores } = drawnOn(state, 1);
      return [chance, scores[state.toPlay] > scores[1 - state.toPlay]];
    };
    for (const [chance, hasWon] of [chanceAt(1, 51), chanceAt(3, 155)])
      assert.equal(chance, Number(hasWon));
    const [chance, isAhead] = chanceAt(3, 51);
    assert.ok(chance > 0.05 && chance < 0.95 && chance > 0.5 === isAhead);
  });
});

describe('A player of German Whist', () => {
  // Hearts are trumps. Seat 0 wins the first trick, and leads to the second for the prize that is given.
  const hands = [
    'AD AS KS 8S 3S KH 5H QD 7D 4D 9C 6C 3C',
    '2D QS 9S 4S AH 9H 3H JD 8D 5D AC TC 5C',
  ];
  const [LEADS, ANSWERS] = ['', '6C'];

  for (const [type, habit, prize, lead, expected, allTricks = false] of [
    ['level1', 'leads its highest side card', '2S', LEADS, 'AS'],
    ['level1', 'wins any prize, as cheaply as it can', '2S', ANSWERS, 'TC'],
    ['level2', 'leads its cheapest card', 'QH', LEADS, '3S'],
    ['level2', 'refuses a four', '4C', ANSWERS, '5C'],
    ['level2', 'wins a five', '5S', ANSWERS, 'TC'],
    ['smart', 'leads its cheapest card for a poor prize', 'QC', LEADS, '3S'],
    ['smart', 'leads its best side card below an ace for a trump', '4H', LEADS, 'KS'],
    ['smart', 'refuses a queen', 'QC', ANSWERS, '5C'],
    ['smart', 'wins a king', 'KD', ANSWERS, 'TC'],
    ['smart', 'spends no card that is dearer than the prize', 'KD', 'KH', '3H'],
    ['smart', 'wins any cheap trick that scores', '2S', ANSWERS, 'TC', true],
    ['expert', 'refuses a six', '6S', ANSWERS, '5C'],
    ['expert', 'wins a high trump, as cheaply as it can', 'QH', ANSWERS, 'TC'],
    ['expert', 'wins a six when the trick scores', '6S', ANSWERS, 'TC', true],
  ]) {
    it(`as ${type} ${habit}`, () => {
      const stock = `7H 6D ${prize}`;
      const state = drawingFrom({ hands, stock, plays: `AD 2D ${lead}`, allTricks });
      assert.equal(cardOf(type, state), expected);
    });
  }

  it('as smart ends by winning cheaply, and leads a sure winner or else its longest side suit', () =>
    fc.assert(
      fc.property(anyMoment(26, 50), (state) => {
        const { hands, toPlay, trick, deal } = state;
        const card = cardOf('smart', state);
        const wins = (own) => playCard(state, own).step.trick.winner === toPlay;
        if (trick.length > 0) return assert.equal(wins(card), game.legalMoves(state).some(wins));
        const alike = (own, seat) => hands[seat].filter((each) => each[1] === own[1]);
        const isSure = (own) =>
          alike(own, 1 - toPlay).length > 0 && sorted([own, ...alike(own, 1 - toPlay)])[0] === own;
        if (hands[toPlay].some(isSure)) return assert.ok(isSure(card));
        const side = hands[toPlay].filter((own) => own[1] !== deal.trump);
        assert.equal(card, alike(card, toPlay).at(-1));
        assert.ok(
          side.every(
            (own) => side.includes(card) && alike(own, toPlay).length <= alike(card, toPlay).length,
          ),
        );
      }),
    ));
});
