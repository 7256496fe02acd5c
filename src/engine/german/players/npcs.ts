import type { LevelRatings } from '../../play/playerTypes.ts';
import { bestMove } from '../../tricks/advice.ts';
import { createLegal } from '../../tricks/casual.ts';
import { playerWith } from '../../tricks/player.ts';
import { guessCards } from '../../tricks/world.ts';
import { GermanKnowledge, type CreateGermanPlayer } from '../player.ts';
import { planFor, plainMove } from './plan.ts';

const createSmart: CreateGermanPlayer = (place) =>
  playerWith(new GermanKnowledge(place), (knowledge, random) =>
    plainMove(knowledge.positionOf(guessCards(knowledge, random))),
  );

const createExpert: CreateGermanPlayer = (place) =>
  playerWith(new GermanKnowledge(place), (knowledge, random) =>
    bestMove(planFor(knowledge), random),
  );

export const GERMAN_LEVEL_RATINGS: LevelRatings = [800, 801, 802, 803, 804];

/** The built-in NPCs by type, the weakest first, and then the levels. */
export const GERMAN_NPCS = {
  legal: createLegal as CreateGermanPlayer,
  smart: createSmart,
  expert: createExpert,
  level1: createSmart,
  level2: createSmart,
  level3: createSmart,
  level4: createSmart,
  level5: createExpert,
} satisfies Record<string, CreateGermanPlayer>;
