import type { CreateTriosPlayer } from '../player.ts';
import { createCautious } from './cautious.ts';
import { createCorners } from './corners.ts';
import { createExpert } from './expert.ts';
import { createGreedy } from './greedy.ts';
import { TRIOS_LEVELS } from './levels.ts';
import { createRandom } from './random.ts';

/** The built-in NPCs by type. A line here is all that files, flags and pickers need. */
export const TRIOS_NPCS = {
  random: createRandom,
  greedy: createGreedy,
  corners: createCorners,
  cautious: createCautious,
  expert: createExpert,
  ...TRIOS_LEVELS,
} satisfies Record<string, CreateTriosPlayer>;
