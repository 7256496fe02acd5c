import { historyFrom, type History } from '../../tricks/search/history.ts';
import { bitOf, encode } from '../../tricks/search/holding.ts';
import type { PartnershipKnowledge } from '../players/knowledge.ts';
import { BookPosition } from './position.ts';

/** The current deal, or one of `pastDeals`, in the book's terms. */
export function bookHistoryOf(
  knowledge: PartnershipKnowledge,
  dealNumber = knowledge.pastDeals.length,
): History<BookPosition> {
  const start = new BookPosition();
  const turnUp = knowledge.turnUpIn(dealNumber);
  if (turnUp) {
    start.dealer = turnUp.seat;
    start.turnUp = bitOf(encode(turnUp.card));
  }
  return historyFrom(start, knowledge.pastDeals[dealNumber] ?? knowledge.deal, knowledge.seat);
}
