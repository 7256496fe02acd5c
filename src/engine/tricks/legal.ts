import type { Random } from '../play/player.ts';
import { pick } from '../play/random.ts';
import type { Card } from './card.ts';
import type { TrickView } from './player.ts';

/** Picks evenly among the legal cards. */
export const createLegal = (): { choose(view: TrickView, random: Random): Card } => ({
  choose: (view, random) => pick(view.legal, random),
});
