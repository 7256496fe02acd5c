import { ohHell, type OhHellTypes } from '../../engine/ohHell/game.ts';
import { outcomeOf, scoresOf, type Wording } from './wording.ts';

export const ohHellWording: Wording<OhHellTypes> = {
  game: ohHell,
  heading: (state) => `${ohHell.title}, ${ohHell.setup.describe(state)}`,
  standing: scoresOf,
  outcome: outcomeOf,
};
