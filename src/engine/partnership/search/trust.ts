import {
  bitOf,
  countOf,
  highest,
  lowest,
  suitIn,
  type Holding,
} from '../../tricks/search/holding.ts';
import {
  beliefsAfter,
  dealSoFarOf,
  supposeHand,
  type Decision,
  type Inference,
} from '../../tricks/search/inference.ts';
import { bookCard } from '../book/book.ts';
import { freshBookPosition, lowestOfEquals, type BookPosition } from '../book/position.ts';
import type { PartnershipKnowledge } from '../player.ts';

/** A guess at how a seat picks its cards. The three shares add up to 1. */
export interface Habit {
  /** How often it plays the book's card. */
  readonly book: number;
  /** How often it picks among the cards that anyone would think of. */
  readonly natural: number;
  /** How often it picks among all the legal cards. */
  readonly any: number;
  /** How likely the habit is thought before the seat has played a card. */
  readonly prior: number;
}

/** From a player who keeps to the book, through those with ideas of their own, to one with none. */
export const HABITS: readonly Habit[] = [
  { book: 0.97, natural: 0.02, any: 0.01, prior: 8 },
  { book: 0.75, natural: 0.22, any: 0.03, prior: 4 },
  { book: 0.45, natural: 0.45, any: 0.1, prior: 2 },
  { book: 0.2, natural: 0.3, any: 0.5, prior: 0.5 },
  { book: 0, natural: 0, any: 1, prior: 0.5 },
];

function chanceOf(decision: Decision<BookPosition>, habit: Habit, hands: Int32Array): number {
  const { position, card } = decision;
  supposeHand(decision, hands);
  const following = countOf(position.following());
  let naturals = 0;
  for (let suit = 0; suit < 4; suit++) {
    if (following === 0 || suit === position.led) naturals += countOf(naturalCards(position, suit));
  }
  const isNatural = (naturalCards(position, suitIn(card)) & bitOf(card)) !== 0;
  return (
    habit.any / (following || position.tricksLeft) +
    (isNatural ? habit.natural / naturals : 0) +
    (bookCard(position) === card ? habit.book : 0)
  );
}

/** The lowest card of a suit, the highest for a lead, and the cheapest and the best that would win. */
export function naturalCards(position: BookPosition, suit: number): Holding {
  const held = position.held(suit);
  if (held === 0) return 0;
  const low = 1 << lowest(held);
  if (position.trickSize === 0) return low | (1 << highest(held));
  const winners = position.winners(suit);
  if (winners === 0) return low;
  const best = position.trickSize < 3 ? 1 << lowestOfEquals(winners, position.out(suit)) : 0;
  return low | (1 << lowest(winners)) | best;
}

/** How a seat reads the others in the current deal. */
export function inferenceOf(knowledge: PartnershipKnowledge): Inference<Habit, BookPosition> {
  const beliefs = beliefsAfter(knowledge.pastDeals, {
    models: HABITS,
    chanceOf,
    priorOf: ({ prior }) => prior,
    replay: (deal, number) =>
      dealSoFarOf(freshBookPosition(knowledge, number), deal, knowledge.seat),
  });
  const { now, decisions } = dealSoFarOf(
    freshBookPosition(knowledge),
    knowledge.deal,
    knowledge.seat,
  );
  // Whether a seat calls depends on its trumps, whatever suit it follows to.
  const withCalls = (made: Decision<BookPosition>): Decision<BookPosition> =>
    made.position.isOpenToCalls() ? { ...made, suits: made.suits | (1 << now.trump) } : made;
  return {
    now,
    decisions: decisions.map((made) => made.map(withCalls)),
    models: HABITS,
    beliefs,
    chanceOf,
  };
}
