import { pick } from '../../random.ts';
import type { CreateWhistPlayer } from '../player.ts';

/** Picks evenly among the legal cards. */
export const createLegal: CreateWhistPlayer = () => ({
  choose: (view, random) => pick(view.legal, random),
});
