import type { Level, LevelRatings } from '../../play/levels.ts';
import type { CreateTriosPlayer } from '../player.ts';
import { bestMoveWithin } from '../search/solve.ts';
import { createExpert } from './expert.ts';
import { createGreedy } from './greedy.ts';

function lookingAhead(horizon: number): CreateTriosPlayer {
  return ({ seat, rules }) => ({ choose: (view) => bestMoveWithin(view, seat, rules, horizon) });
}

/** Each level sees further ahead than the one below. */
export const TRIOS_LEVELS: Record<Level, CreateTriosPlayer> = {
  level1: createGreedy,
  level2: lookingAhead(1),
  level3: lookingAhead(2),
  level4: lookingAhead(4),
  level5: createExpert,
};

export const TRIOS_LEVEL_RATINGS: LevelRatings = [800, 1000, 1200, 1400, 1600];
