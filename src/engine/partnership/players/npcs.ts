import type { Level, LevelRatings } from '../../play/playerTypes.ts';
import { bestMove } from '../../tricks/advice.ts';
import { casualCard, createLegal, type Habits } from '../../tricks/casual.ts';
import { playerWith } from '../../tricks/player.ts';
import { decode } from '../../tricks/search/holding.ts';
import { bookCard } from '../book/book.ts';
import { bookPositionOf } from '../book/position.ts';
import { PartnershipKnowledge, type CreatePartnershipPlayer } from '../player.ts';
import { planFor } from '../search/plan.ts';
import { partnerOf } from '../sides.ts';

/** Plays by the book, so that a partner can read its cards. */
export const createSmart = searchingFrom(0);

/** Guesses the hidden hands from the cards chosen, and leaves the book when that clearly pays. */
export const createExpert = searchingFrom(Infinity);

/** A player who keeps to the book until its hand is down to a number of cards, and then searches. */
function searchingFrom(handSize: number): CreatePartnershipPlayer {
  return (place) =>
    playerWith(new PartnershipKnowledge(place), (knowledge, random) =>
      knowledge.hand.length > handSize
        ? decode(bookCard(bookPositionOf(knowledge)))
        : bestMove(planFor(knowledge), random),
    );
}

function casual(habits: Habits): CreatePartnershipPlayer {
  return ({ seat }) => ({ choose: (view) => casualCard(view, habits, partnerOf(seat)) });
}

/** Each level knows more, remembers more or sees further than the one below. */
const PARTNERSHIP_LEVELS: Record<Level, CreatePartnershipPlayer> = {
  level1: casual({ trumpsFreely: true }),
  level2: casual({ trumpsFreely: true, knowsItsPlace: true }),
  level3: createSmart,
  level4: searchingFrom(6),
  level5: createExpert,
};

export const PARTNERSHIP_LEVEL_RATINGS: LevelRatings = [800, 904, 1031, 1135, 1213];

/** The built-in NPCs by type, the weakest first, and then the levels. */
export const PARTNERSHIP_NPCS = {
  legal: createLegal as CreatePartnershipPlayer,
  smart: createSmart,
  expert: createExpert,
  ...PARTNERSHIP_LEVELS,
} satisfies Record<string, CreatePartnershipPlayer>;
