import type { Random } from '../../play/player.ts';
import type { Level, LevelRatings } from '../../play/playerTypes.ts';
import { bestMove } from '../../tricks/advice.ts';
import type { Card } from '../../tricks/card.ts';
import { createLegal } from '../../tricks/casual.ts';
import { playerWith } from '../../tricks/player.ts';
import { GermanKnowledge, type CreateGermanPlayer } from '../player.ts';
import { planFor } from './plan.ts';
import { choosyCard, rashCard, smartCard } from './smart.ts';

type Choose = (knowledge: GermanKnowledge, random: Random) => Card;

/** A player with one way to play for the prizes, and the same or another for the second stage. */
function playerBy(first: Choose, second = first): CreateGermanPlayer {
  return (place) =>
    playerWith(new GermanKnowledge(place), (knowledge, random) =>
      (knowledge.prize === null ? second : first)(knowledge, random),
    );
}

const expertCard: Choose = (knowledge, random) => bestMove(planFor(knowledge), random);
const createExpert = playerBy(expertCard);

/** Each level knows more, remembers more or sees further than the one below. */
const GERMAN_LEVELS: Record<Level, CreateGermanPlayer> = {
  level1: playerBy(rashCard),
  level2: playerBy(choosyCard),
  level3: playerBy(smartCard, choosyCard),
  level4: playerBy(smartCard, expertCard),
  level5: createExpert,
};

export const GERMAN_LEVEL_RATINGS: LevelRatings = [800, 956, 1074, 1154, 1288];

/** The built-in NPCs by type, the weakest first, and then the levels. */
export const GERMAN_NPCS = {
  legal: createLegal as CreateGermanPlayer,
  smart: playerBy(smartCard),
  expert: createExpert,
  ...GERMAN_LEVELS,
} satisfies Record<string, CreateGermanPlayer>;
