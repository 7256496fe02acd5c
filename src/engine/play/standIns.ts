import type { Game, GameTypes } from './game.ts';

/** The types of player by seat, with `expert` for any that is neither a human nor built in. */
export function withoutBots<T extends GameTypes>(game: Game<T>, state: T['state']): string[] {
  return game.seats.map((seat) => {
    const { type } = game.occupant(state, seat);
    return type === 'human' || Object.hasOwn(game.npcs, type) ? type : 'expert';
  });
}
