import type { Dice } from '../../tricks/search/dice.ts';
import type { CardCode } from '../../tricks/search/holding.ts';
import type { Position } from '../../tricks/search/position.ts';
import { styledCard, type Style } from './styles.ts';

// bench/playouts.cpp is this loop in C++, and must change with it and with the styles.

/** What `playOut` gives when the game outlasts the deal. */
export const NO_WINNER = -1;

/**
 * Plays a card and then the rest of the deal, each seat in its style. It counts each trick off the
 * points that its winner `needs`, and gives the first seat to need none.
 */
export function playOut(
  position: Position,
  firstCard: CardCode,
  styles: Uint8Array,
  needs: Int32Array,
  dice: Dice,
): number {
  let winner = NO_WINNER;
  for (let card = firstCard; ;) {
    position.play(card);
    const seat = position.toPlay;
    if (position.trickSize === 0) {
      if (--(needs[seat] as number) === 0 && winner === NO_WINNER) winner = seat;
      if (position.tricksLeft === 0) return winner;
    }
    card = styledCard(position, styles[seat] as Style, dice);
  }
}
