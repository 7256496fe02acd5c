import { strengthOf, type Card } from '../../tricks/card.ts';
import { isWasteful, lowestEqual } from '../../tricks/search/equals.ts';
import { decode } from '../../tricks/search/holding.ts';
import { legalCards } from '../../tricks/trick.ts';
import { bookCard } from '../book/book.ts';
import { bookHistoryOf } from '../book/history.ts';
import type { PartnershipKnowledge } from '../players/knowledge.ts';

/** In tricks. A partner reads the book's card, so another must be better by this much. */
const OFF_BOOK = 0.06;

/** The cards that are worth a search, the book's first, each with its handicap in tricks. */
export function contendersIn(knowledge: PartnershipKnowledge): Map<Card, number> {
  const book = decode(bookCard(bookHistoryOf(knowledge).now));
  const others = legalCards(knowledge.hand, knowledge.trick)
    .filter((card) => lowestEqual(knowledge, card) === card && !isWasteful(knowledge, card))
    .filter((card) => card !== lowestEqual(knowledge, book))
    .sort((one, other) => strengthOf(one) - strengthOf(other));
  return new Map([[book, 0], ...others.map((card) => [card, OFF_BOOK] as const)]);
}
