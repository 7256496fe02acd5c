import type { Level, LevelRatings } from '../../play/levels.ts';
import { casualCard, type Lessons } from '../../tricks/casual.ts';
import type { CreatePartnershipPlayer } from '../player.ts';
import { partnerOf } from '../sides.ts';
import { createExpert } from './expert.ts';
import { createSmart } from './smart.ts';

/** With this many cards or fewer, `level4` searches. */
const ENDING = 6;

function casual(lessons: Lessons): CreatePartnershipPlayer {
  return ({ seat }) => ({ choose: (view) => casualCard(view, lessons, partnerOf(seat)) });
}

/** Plays by the book until it can see to the end of the deal. */
const createEndPlayer: CreatePartnershipPlayer = (place) => {
  const [smart, expert] = [createSmart(place), createExpert(place)];
  return {
    observe(event) {
      smart.observe?.(event);
      expert.observe?.(event);
    },
    choose: (view, random) => (view.hand.length > ENDING ? smart : expert).choose(view, random),
  };
};

/** Each level knows more, remembers more or sees further than the one below. */
export const PARTNERSHIP_LEVELS: Record<Level, CreatePartnershipPlayer> = {
  level1: casual({ trumpsFreely: true }),
  level2: casual({ trumpsFreely: true, knowsItsPlace: true }),
  level3: createSmart,
  level4: createEndPlayer,
  level5: createExpert,
};

export const PARTNERSHIP_LEVEL_RATINGS: LevelRatings = [800, 904, 1031, 1135, 1213];
