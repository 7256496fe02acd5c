import { createLegal } from '../../tricks/legal.ts';
import type { CreatePartnershipPlayer } from '../player.ts';
import { createExpert } from './expert.ts';
import { createSmart } from './smart.ts';

/** The built-in NPCs by type, the weakest first. */
export const PARTNERSHIP_NPCS = {
  legal: createLegal as CreatePartnershipPlayer,
  smart: createSmart,
  expert: createExpert,
} satisfies Record<string, CreatePartnershipPlayer>;
