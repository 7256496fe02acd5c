import { createLegal } from '../../tricks/legal.ts';
import type { CreatePartnershipPlayer } from '../player.ts';
import { createExpert } from './expert.ts';
import { PARTNERSHIP_LEVELS } from './levels.ts';
import { createSmart } from './smart.ts';

/** The built-in NPCs by type, the weakest first, and then the levels. */
export const PARTNERSHIP_NPCS = {
  legal: createLegal as CreatePartnershipPlayer,
  smart: createSmart,
  expert: createExpert,
  ...PARTNERSHIP_LEVELS,
} satisfies Record<string, CreatePartnershipPlayer>;
