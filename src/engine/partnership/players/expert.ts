import type { CreatePartnershipPlayer } from '../player.ts';
import { bestCard } from '../search/advice.ts';
import { PartnershipKnowledge } from './knowledge.ts';

/** Guesses the hidden hands from the cards chosen, and leaves the book when that clearly pays. */
export const createExpert: CreatePartnershipPlayer = (place) => {
  const knowledge = new PartnershipKnowledge(place);
  return {
    observe: (event) => knowledge.observe(event),
    choose: (_view, random) => bestCard(knowledge, random),
  };
};
