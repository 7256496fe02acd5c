import type { Game, GameTypes } from './game.ts';

/** Every state from the start of a game up to this one: the state after n moves is at index n. */
export function historyOf<T extends GameTypes>(game: Game<T>, state: T['state']): T['state'][] {
  let now = game.rewind(state);
  return [now, ...game.moves(state).map((move) => (now = game.play(now, move)))];
}

/** The state before the last move by any of some seats, if they have made one. */
export function beforeLastMoveOf<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  seats: readonly T['seat'][],
): T['state'] | undefined {
  return historyOf(game, state)
    .slice(0, -1)
    .findLast((earlier) => seats.some((seat) => seat === game.seatToMove(earlier)));
}
