import { pick } from '../../play/random.ts';
import type { CreateWhistPlayer } from '../player.ts';

/** Plays any card of its hand, whether or not it follows suit. */
export const createRandom: CreateWhistPlayer = () => ({
  choose: (view, random) => pick(view.hand, random),
});
