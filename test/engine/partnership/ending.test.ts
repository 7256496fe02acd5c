import assert from 'node:assert/strict';
import { bookCard } from '../../../src/engine/partnership/book/book.ts';
import { bookPositionOf } from '../../../src/engine/partnership/book/position.ts';
import { partnershipWhist as game } from '../../../src/engine/partnership/game.ts';
import { openPositionOf } from '../../../src/engine/partnership/hindsight.ts';
import { PartnershipKnowledge } from '../../../src/engine/partnership/player.ts';
import { startPartnership } from '../../../src/engine/partnership/rules.ts';
import {
  SOLVED_TRICKS,
  tricksAgainstTheBook,
  tricksIfPerfect,
} from '../../../src/engine/partnership/search/playouts.ts';
import { naturalCards } from '../../../src/engine/partnership/search/trust.ts';
import { partnershipSettings } from '../../../src/engine/partnership/settings.ts';
import { tricksOfSides } from '../../../src/engine/partnership/sides.ts';
import { playGame } from '../../../src/engine/play/session.ts';
import { PACK } from '../../../src/engine/tricks/card.ts';
import { FOUR_SEATS } from '../../../src/engine/tricks/fourSeats.ts';
import { memoryThrough } from '../../../src/engine/tricks/hints.ts';
import { bitOf, encode, suitIn } from '../../../src/engine/tricks/search/holding.ts';
import { holdingIndex, HOLDINGS } from '../../../src/engine/tricks/search/position.ts';
import { solveDeal } from '../../../src/engine/tricks/solver/solve.ts';
import { legalCards } from '../../../src/engine/tricks/trick.ts';

const newMemory = (place) => new PartnershipKnowledge(place);

function rightGuess(state) {
  const hands = new Int32Array(HOLDINGS);
  for (const seat of FOUR_SEATS) {
    for (const card of state.hands[seat].map(encode)) {
      hands[holdingIndex(seat, suitIn(card))] |= bitOf(card);
    }
  }
  return hands;
}

/** The most tricks that a side ends the deal with, over all its natural cards, against the book. */
function mostAgainstTheBook(position, side) {
  const { tricksLeft, firstSideTricks, toPlay, led } = position;
  if (tricksLeft === 0) return side === 0 ? firstSideTricks : 13 - firstSideTricks;
  const isNatural = (card) =>
    (!position.following() || suitIn(card) === led) &&
    naturalCards(position, suitIn(card)) & bitOf(card);
  const cards = toPlay % 2 === side ? PACK.map(encode).filter(isNatural) : [bookCard(position)];
  return Math.max(...cards.map((card) => mostAgainstTheBook(after(position, card), side)));
}

function after(position, card) {
  const next = position.clone();
  next.play(card);
  return next;
}

describe("Partnership Whist's expert in an ending", () => {
  it('finds the best line against the book, as trying every line does', async () => {
    const start = startPartnership(partnershipSettings({ seed: 'ending', deals: 1 }));
    const { state: end } = await playGame(game, start, { playerFor: () => game.npcs.legal });
    const found = new Set();
    for (const seat of FOUR_SEATS) {
      for (const [state, knowledge] of memoryThrough({ game, newMemory }, end, seat)) {
        const left = state.hands[seat].length;
        if (state.toPlay !== seat || left === 0 || left > 6) continue;
        const [now, hands] = [bookPositionOf(knowledge), rightGuess(state)];
        const open = now.clone();
        open.hands.set(hands);
        const taken = tricksOfSides(knowledge.tricks)[seat];
        for (const card of legalCards(knowledge.hand, knowledge.trick).map(encode)) {
          const tricks = tricksAgainstTheBook(now, hands, card, 0);
          assert.equal(taken + tricks, mostAgainstTheBook(after(open, card), seat % 2));
          found.add(tricks);
        }
      }
    }
    assert.ok(found.size > 2);
  });

  for (const trump of ['H', null]) {
    it(`gives a right guess its exact tricks from any estimate, with ${trump ?? 'no'} trumps`, async () => {
      const start = startPartnership(
        partnershipSettings({ seed: 'ending', deals: 1, trump: [trump] }),
      );
      const { state: end } = await playGame(game, start, { playerFor: () => game.npcs.legal });
      let turns = 0;
      for (const seat of FOUR_SEATS) {
        for (const [state, knowledge] of memoryThrough({ game, newMemory }, end, seat)) {
          const left = state.hands[seat].length;
          if (state.toPlay !== seat || left === 0 || left > SOLVED_TRICKS) continue;
          const now = bookPositionOf(knowledge);
          for (const [card, tricks] of Object.entries(solveDeal(openPositionOf(state)))) {
            for (const estimate of [0, left]) {
              const guess = rightGuess(state);
              assert.equal(
                tricksIfPerfect(now, knowledge.trick, guess, encode(card), estimate),
                tricks,
              );
            }
          }
          turns++;
        }
      }
      assert.equal(turns, FOUR_SEATS.length * SOLVED_TRICKS);
    });
  }
});
