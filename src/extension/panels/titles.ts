import type { Playable } from '../../store/playable.ts';
import { inert } from '../window/notifications.ts';

const LONGEST_SEED = 16;

/** The title of a game's panel. One that is a single player's own has that `player`'s name. */
export function titleOf({ game, state, origin, fromMove }: Playable, player?: string): string {
  const subject = player ?? (fromMove === undefined ? origin.name : `from move ${fromMove}`);
  const seed = state.settings.seed.slice(0, LONGEST_SEED);
  return inert(`${game.title}${subject === undefined ? '' : `: ${subject}`} · ${seed}`);
}
