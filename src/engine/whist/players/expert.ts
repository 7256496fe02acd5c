import type { CreateWhistPlayer } from '../player.ts';
import { bestCard } from '../search/advice.ts';
import { Knowledge } from './knowledge.ts';

/** Guesses the hidden hands from how the others have played, and tries its cards out on them. */
export const createExpert: CreateWhistPlayer = (place) => {
  const knowledge = new Knowledge(place);
  return {
    observe: (event) => knowledge.observe(event),
    choose: (_view, random) => bestCard(knowledge, random),
  };
};
