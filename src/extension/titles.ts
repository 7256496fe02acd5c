import type { GameId } from '../engine/game.ts';
import { GAMES } from '../engine/games.ts';
import type { Summary } from '../store/save.ts';
import { inert } from './notifications.ts';

const LONGEST_SEED = 16;

/** The type of each game's panels. */
export const VIEW_TYPES: Readonly<Record<GameId, string>> = {
  whist: 'whist.table',
  'three-trios': 'threeTrios.table',
};

/** The title of a game's panel. One that is a single player's own is named after their `place`. */
export function titleOf({ game, name, seed, seats }: Summary, place?: number): string {
  const subject = place === undefined ? name : seats[place]?.name;
  return inert(
    `${GAMES[game].title}${subject === undefined ? '' : `: ${subject}`} · ${seed.slice(0, LONGEST_SEED)}`,
  );
}
