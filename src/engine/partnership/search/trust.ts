import { bySeat, type BySeat } from '../../tricks/seat.ts';
import type { Decision } from '../../tricks/search/history.ts';
import { countOf } from '../../tricks/search/holding.ts';
import { beliefFrom, DEALS_RECALLED, evidenceIn } from '../../tricks/search/reading.ts';
import { supposeHand, type Reading } from '../../tricks/search/reading.ts';
import { bookCard } from '../book/book.ts';
import { bookHistoryOf } from '../book/history.ts';
import type { BookPosition } from '../book/position.ts';
import type { PartnershipKnowledge } from '../players/knowledge.ts';

/** A guess at how closely a seat keeps to the book. */
export interface Habit {
  /** How often it plays any legal card. */
  readonly straying: number;
  /** How likely it is thought before the seat has played a card. */
  readonly prior: number;
}

export const HABITS: readonly Habit[] = [
  { straying: 0.02, prior: 3 },
  { straying: 0.2, prior: 4 },
  { straying: 0.5, prior: 2 },
  { straying: 1, prior: 0.5 },
];

function chanceOf(decision: Decision<BookPosition>, habit: Habit, hands: Int32Array): number {
  const { position, card } = decision;
  supposeHand(decision, hands);
  const byChance = habit.straying / (countOf(position.following()) || position.tricksLeft);
  return bookCard(position) === card ? 1 - habit.straying + byChance : byChance;
}

/** For each seat, the chance of each of `HABITS`, going by the finished deals. */
export function trustOf(knowledge: PartnershipKnowledge): BySeat<readonly number[]> {
  const evidence = [...knowledge.pastDeals.keys()]
    .slice(-DEALS_RECALLED)
    .map((deal) => evidenceIn(bookHistoryOf(knowledge, deal), HABITS, chanceOf));
  return bySeat((seat) =>
    beliefFrom(
      HABITS.map(({ prior }) => prior),
      evidence.map((deal) => deal[seat]),
    ),
  );
}

/** How a seat reads the others in the current deal. */
export function readingOf(knowledge: PartnershipKnowledge): Reading<Habit, BookPosition> {
  const { now, decisions } = bookHistoryOf(knowledge);
  // Whether a seat calls depends on its trumps, whatever suit it follows to.
  const withCalls = (made: Decision<BookPosition>): Decision<BookPosition> =>
    made.position.isOpenToCalls() ? { ...made, suits: made.suits | (1 << now.trump) } : made;
  return {
    now,
    decisions: bySeat((seat) => decisions[seat].map(withCalls)),
    models: HABITS,
    beliefs: trustOf(knowledge),
    chanceOf,
  };
}
