import type { Level, LevelRatings } from '../../play/levels.ts';
import type { CreateTriosPlayer } from '../player.ts';
import { bestMoveWithin } from '../search/solve.ts';
import { createCasual } from './casual.ts';
import { createExpert } from './expert.ts';

function lookingAhead(horizon: number): CreateTriosPlayer {
  return ({ seat, rules }) => ({ choose: (view) => bestMoveWithin(view, seat, rules, horizon) });
}

/** Each level sees further ahead than the one below. */
export const TRIOS_LEVELS: Record<Level, CreateTriosPlayer> = {
  level1: createCasual,
  level2: lookingAhead(1),
  level3: lookingAhead(2),
  level4: lookingAhead(4),
  level5: createExpert,
};

export const TRIOS_LEVEL_RATINGS: LevelRatings = [800, 989, 1105, 1273, 1369];
