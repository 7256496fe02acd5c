import type { GameDefinition } from '../play/definition.ts';
import { TRIOS_FILE } from './file.ts';
import { threeTrios, type TriosTypes } from './game.ts';
import { TRIOS_LEVEL_RATINGS } from './players/levels.ts';
import { TRIOS_RECORD } from './record.ts';
import { reviewTrios, type TriosDecision } from './review.ts';

export const triosDefinition: GameDefinition<TriosTypes, TriosDecision> = {
  game: threeTrios,
  file: TRIOS_FILE,
  recordSchema: TRIOS_RECORD,
  levelRatings: TRIOS_LEVEL_RATINGS,
  review: reviewTrios,
};
