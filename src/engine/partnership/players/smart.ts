import { decode } from '../../tricks/search/holding.ts';
import { bookCard } from '../book/book.ts';
import { bookHistoryOf } from '../book/history.ts';
import type { CreatePartnershipPlayer } from '../player.ts';
import { PartnershipKnowledge } from './knowledge.ts';

/** Plays by the book, so that a partner can read its cards. */
export const createSmart: CreatePartnershipPlayer = (place) => {
  const knowledge = new PartnershipKnowledge(place);
  return {
    observe: (event) => knowledge.observe(event),
    choose: () => decode(bookCard(bookHistoryOf(knowledge).now)),
  };
};
