import { createLegal } from '../../tricks/legal.ts';
import type { CreatePartnershipPlayer } from '../player.ts';

/** The built-in NPCs by type, the weakest first. */
export const PARTNERSHIP_NPCS = {
  legal: createLegal as CreatePartnershipPlayer,
} satisfies Record<string, CreatePartnershipPlayer>;
