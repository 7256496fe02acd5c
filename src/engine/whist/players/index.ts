import type { CreateWhistPlayer } from '../player.ts';
import { createExpert } from './expert.ts';
import { WHIST_LEVELS } from './levels.ts';
import { createLegal } from '../../tricks/legal.ts';
import { createRandom } from './random.ts';
import { createSmart } from './smart.ts';

/** The built-in NPCs by type. A line here is all that files, flags and messages need. */
export const WHIST_NPCS = {
  random: createRandom,
  legal: createLegal as CreateWhistPlayer,
  smart: createSmart,
  expert: createExpert,
  ...WHIST_LEVELS,
} satisfies Record<string, CreateWhistPlayer>;
