import type { GameId } from '../../engine/games.ts';
import { GERMAN_LESSONS } from './german.ts';
import type { Lessons } from './lesson.ts';
import { OH_HELL_LESSONS } from './ohHell.ts';
import { PARTNERSHIP_LESSONS } from './partnership.ts';
import { TRIOS_LESSONS } from './trios.ts';
import { TRICK_BASICS, WHIST_LESSONS } from './whist.ts';

function afterBasics([rules, ...further]: Lessons): Lessons {
  return [{ ...rules, steps: [...TRICK_BASICS, ...rules.steps] }, ...further];
}

export const LESSONS: Readonly<Record<GameId, Lessons>> = {
  whist: afterBasics(WHIST_LESSONS),
  'partnership-whist': afterBasics(PARTNERSHIP_LESSONS),
  'oh-hell': afterBasics(OH_HELL_LESSONS),
  'german-whist': afterBasics(GERMAN_LESSONS),
  'three-trios': TRIOS_LESSONS,
};
