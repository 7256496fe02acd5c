import { germanWhist, type GermanTypes } from '../../engine/german/game.ts';
import { outcomeOf, scoresOf, type Wording } from './wording.ts';

export const germanWording: Wording<GermanTypes> = {
  game: germanWhist,
  heading: (state) => `${germanWhist.title}, ${germanWhist.setup.describe(state)}`,
  standing: scoresOf,
  outcome: outcomeOf,
};
