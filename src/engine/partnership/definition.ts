import type { GameDefinition } from '../play/definition.ts';
import { hintFor, likelyCards, type Adviser, type Hint } from '../tricks/hints.ts';
import { judgementOfCard, reviewCards, type CardDecision } from '../tricks/review.ts';
import { PARTNERSHIP_FILE } from './file.ts';
import { partnershipWhist, type PartnershipTypes } from './game.ts';
import { PartnershipKnowledge } from './players/knowledge.ts';
import { PARTNERSHIP_LEVEL_RATINGS } from './players/levels.ts';
import { PARTNERSHIP_PUZZLES } from './puzzles.ts';
import { PARTNERSHIP_RECORD } from './record.ts';
import { adviceFor, bestCard } from './search/advice.ts';
import { PARTNERSHIP_HINDSIGHT } from './hindsight.ts';

/** `expert`, as it gives hints and reviews. */
export const partnershipAdviser: Adviser<PartnershipTypes, PartnershipKnowledge> = {
  game: partnershipWhist,
  newMemory: (place) => new PartnershipKnowledge(place),
  advise: adviceFor,
  bestCard,
};

export const partnershipDefinition = {
  game: partnershipWhist,
  file: PARTNERSHIP_FILE,
  recordSchema: PARTNERSHIP_RECORD,
  command: 'whist',
  levelRatings: PARTNERSHIP_LEVEL_RATINGS,
  review: (state, seat) => reviewCards(partnershipAdviser, state, seat),
  judgementOf: judgementOfCard,
  likelyLine: (state, card) => likelyCards(partnershipAdviser, state, card),
  advise: (state) => hintFor(partnershipAdviser, state),
  hindsight: PARTNERSHIP_HINDSIGHT,
  puzzles: PARTNERSHIP_PUZZLES,
} satisfies GameDefinition<PartnershipTypes, CardDecision, Hint>;
