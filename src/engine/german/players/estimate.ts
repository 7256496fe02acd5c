// What two hands are worth in the second stage, for far less work than solving it.
import {
  above,
  countOf,
  lowest,
  withoutLowest,
  type Holding,
} from '../../tricks/search/holding.ts';
import type { Seat } from '../../tricks/seat.ts';
import { HAND_SIZE } from '../stock.ts';
import { holdingOf, TRUMPS, type FastDeal } from './fastDeal.ts';

// Fitted by least squares to solved deals. The error is about 0.65 tricks, where the spread is 2.4.
const FOR_RANK = 0.49;
const FOR_RUFFS = 0.067;

/**
 * The tricks that a seat can expect of the last thirteen. They come from outranking the opponent where
 * both follow suit, and from having the longer trumps, which count for more the less the other suits match.
 */
export function expectedTricks(deal: FastDeal, seat: Seat): number {
  let ranks = 0;
  let mismatch = 0;
  let spareTrumps = 0;
  for (let suit = 0; suit < 4; suit++) {
    const own = holdingOf(deal, seat, suit);
    const other = holdingOf(deal, 1 - seat, suit);
    const spare = countOf(own) - countOf(other);
    ranks += edgeInRank(own, other);
    if (suit === TRUMPS) spareTrumps = spare;
    else mismatch += Math.abs(spare);
  }
  const tricks = HAND_SIZE / 2 + FOR_RANK * ranks + FOR_RUFFS * spareTrumps * mismatch;
  return Math.max(0, Math.min(HAND_SIZE, tricks));
}

/** The rounds won less those lost, if the best cards of two holdings met at random until one ran out. */
function edgeInRank(own: Holding, other: Holding): number {
  while (countOf(own) > countOf(other)) own = withoutLowest(own);
  while (countOf(other) > countOf(own)) other = withoutLowest(other);
  const rounds = countOf(own);
  let defeats = 0;
  for (; own !== 0; own = withoutLowest(own)) defeats += countOf(above(other, lowest(own)));
  return rounds === 0 ? 0 : rounds - (2 * defeats) / rounds;
}
