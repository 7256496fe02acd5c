import type { Random } from '../../play/player.ts';
import type { Level, LevelRatings } from '../../play/playerTypes.ts';
import { bestMove } from '../../tricks/advice.ts';
import type { Card } from '../../tricks/card.ts';
import { createLegal } from '../../tricks/casual.ts';
import { playerWith } from '../../tricks/player.ts';
import { GermanKnowledge, type CreateGermanPlayer } from '../player.ts';
import { planFor } from './plan.ts';
import { choosyCard, rashCard, smartCard } from './smart.ts';

function playerBy(
  choose: (knowledge: GermanKnowledge, random: Random) => Card,
): CreateGermanPlayer {
  return (place) => playerWith(new GermanKnowledge(place), choose);
}

const createSmart = playerBy(smartCard);
const createExpert = playerBy((knowledge, random) => bestMove(planFor(knowledge), random));

/** The share of `expert`'s guesses that level 4 makes. */
const GLANCE = 0.016;

/** Each level knows more, remembers more or sees further than the one below. */
const GERMAN_LEVELS: Record<Level, CreateGermanPlayer> = {
  level1: playerBy(rashCard),
  level2: playerBy(choosyCard),
  level3: createSmart,
  level4: playerBy((knowledge, random) => {
    const plan = planFor(knowledge);
    return bestMove({ ...plan, raceLength: GLANCE * plan.raceLength }, random);
  }),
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
