import type { Level, LevelRatings } from '../../play/levels.ts';
import { createBeginner, sharperAtTheEnd } from '../../tricks/levels.ts';
import type { CreateWhistPlayer, WhistPlayerTypes } from '../player.ts';
import { createExpert } from './expert.ts';
import { createSmart } from './smart.ts';

/** Each level remembers more or sees further than the one below. */
export const WHIST_LEVELS: Record<Level, CreateWhistPlayer> = {
  level1: createBeginner,
  level2: sharperAtTheEnd<WhistPlayerTypes>(8, createBeginner, createSmart),
  level3: createSmart,
  level4: sharperAtTheEnd(7, createSmart, createExpert),
  level5: createExpert,
};

export const WHIST_LEVEL_RATINGS: LevelRatings = [800, 900, 1000, 1100, 1200];
