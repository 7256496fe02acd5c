import type { Game, GameId, GameTypes } from './game.ts';
import { threeTrios } from './trios/game.ts';
import { whist } from './whist/game.ts';

/**
 * The games by id, for code that learns which game it has from a file. Their own types are erased
 * here, so a state must go only to the game that made it: `Position` keeps the two together.
 */
export const GAMES = { whist, 'three-trios': threeTrios } as unknown as Readonly<
  Record<GameId, Game<GameTypes>>
>;

/** A state of either game, with the game that understands it. */
export interface Position<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly state: T['state'];
}
