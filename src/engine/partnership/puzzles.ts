import type { PuzzleMaker } from '../play/puzzle.ts';
import { pick, shuffled } from '../play/random.ts';
import { PACK, suitOf } from '../tricks/card.ts';
import { FOUR_SEATS } from '../tricks/fourSeats.ts';
import { endingPuzzles } from '../tricks/puzzles.ts';
import { dealHands } from '../tricks/rules.ts';
import { solveDeal } from '../tricks/solver/solve.ts';
import { partnershipWhist, type PartnershipTypes } from './game.ts';
import { openPositionOf } from './hindsight.ts';
import { startPartnership } from './rules.ts';
import { partnershipSettings } from './settings.ts';

/** The cards in each hand, by difficulty. */
const HAND_SIZES = { 1: 3, 2: 4, 3: 5, 4: 6, 5: 7 } as const;
const SETTINGS = partnershipSettings({
  seed: 'puzzle',
  deals: 1,
  players: ['human', 'expert', 'expert', 'expert'],
  names: ['You', 'West', 'North', 'East'],
});

/** Endings in which South is on lead. */
export const PARTNERSHIP_PUZZLES: PuzzleMaker<PartnershipTypes> = {
  isDaily: true,
  ...endingPuzzles(
    partnershipWhist,
    (seed, difficulty, random) => {
      const size = HAND_SIZES[difficulty];
      const cards = shuffled(PACK, random).slice(0, size * FOUR_SEATS.length);
      const hands = dealHands(cards, FOUR_SEATS.length, size);
      const trump = random() < 0.25 ? null : suitOf(pick(cards, random));
      return startPartnership({ ...SETTINGS, seed }, [
        { hands, trump, leader: 0, dealer: 3, turnUp: null },
      ]);
    },
    (state) => solveDeal(openPositionOf(state)),
  ),
};
