import { newSaveId } from '../../src/store/ids.ts';

/** A finished save as a list gives it. `seats` is like "human:11 level1:7"; in Partnership Whist, places 2 and 3 are partners of 0 and 1. */
export function listedResult(game, seats, result, assistance = undefined) {
  const described = seats.split(' ').map((seat, place) => {
    const [type, score] = seat.split(':');
    const side = game === 'partnership-whist' && place > 1 ? place - 2 : undefined;
    return { name: type, type, score: Number(score ?? 0), side };
  });
  const assisted = assistance !== undefined;
  return { id: newSaveId(), value: { game, seats: described, result, assisted, assistance } };
}
