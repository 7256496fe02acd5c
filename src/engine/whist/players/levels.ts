import type { Level, LevelRatings } from '../../play/levels.ts';
import { casualCard, type Lessons } from '../../tricks/casual.ts';
import type { CreateWhistPlayer } from '../player.ts';
import { createExpert } from './expert.ts';
import { createSmart } from './smart.ts';

function casual(lessons: Lessons): CreateWhistPlayer {
  return () => ({ choose: (view) => casualCard(view, lessons) });
}

/** Each level knows more, remembers more or sees further than the one below. */
export const WHIST_LEVELS: Record<Level, CreateWhistPlayer> = {
  level1: casual({}),
  level2: casual({ trumpsFreely: true }),
  level3: casual({ trumpsFreely: true, knowsItsPlace: true, choosesLeads: true }),
  level4: createSmart,
  level5: createExpert,
};

export const WHIST_LEVEL_RATINGS: LevelRatings = [800, 865, 949, 1016, 1092];
