import type { Random } from '../../play/player.ts';
import type { Level, LevelRatings } from '../../play/playerTypes.ts';
import { bestMove } from '../../tricks/advice.ts';
import type { Card } from '../../tricks/card.ts';
import { createLegal } from '../../tricks/casual.ts';
import { playerWith } from '../../tricks/player.ts';
import { GermanKnowledge, type CreateGermanPlayer } from '../player.ts';
import { planFor } from './plan.ts';
import { cardForPrize, eagerCard, smartCard } from './smart.ts';

type Choose = (knowledge: GermanKnowledge, random: Random) => Card;

/** A player with one way to play for the prizes, and another for the second stage. */
export function inStages(first: Choose, second = first): CreateGermanPlayer {
  return (place) =>
    playerWith(new GermanKnowledge(place), (knowledge, random) =>
      (knowledge.prize === null ? second : first)(knowledge, random),
    );
}

const expertCard: Choose = (knowledge, random) => bestMove(planFor(knowledge), random);
const createSmart = inStages(smartCard);
const createExpert = inStages(expertCard);

/** Each level knows more, remembers more or sees further than the one below. */
const GERMAN_LEVELS: Record<Level, CreateGermanPlayer> = {
  level1: inStages(eagerCard),
  level2: inStages(cardForPrize, eagerCard),
  level3: createSmart,
  level4: inStages(cardForPrize, expertCard),
  level5: createExpert,
};

export const GERMAN_LEVEL_RATINGS: LevelRatings = [800, 900, 1000, 1100, 1200];

/** The built-in NPCs by type, the weakest first, and then the levels. */
export const GERMAN_NPCS = {
  legal: createLegal as CreateGermanPlayer,
  smart: createSmart,
  expert: createExpert,
  ...GERMAN_LEVELS,
} satisfies Record<string, CreateGermanPlayer>;
