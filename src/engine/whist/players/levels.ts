import type { Level, LevelRatings } from '../../play/levels.ts';
import { maximCard, sharperAtTheEnd, thriftyCard, type Habit } from '../../tricks/levels.ts';
import type { CreateWhistPlayer } from '../player.ts';
import { createExpert } from './expert.ts';
import { createSmart } from './smart.ts';

function byHabit(habit: Habit): CreateWhistPlayer {
  return () => ({ choose: (view) => habit(view) });
}

/** Each level remembers more or sees further than the one below. */
export const WHIST_LEVELS: Record<Level, CreateWhistPlayer> = {
  level1: byHabit(thriftyCard),
  level2: byHabit(maximCard),
  level3: createSmart,
  level4: sharperAtTheEnd(7, createSmart, createExpert),
  level5: createExpert,
};

export const WHIST_LEVEL_RATINGS: LevelRatings = [800, 900, 1000, 1100, 1200];
