// The order in which the later cards of a trick are tried. It never changes the answer.
import {
  above,
  highest,
  strengthIn,
  suitIn,
  withoutLowest,
  type CardCode,
  type Holding,
} from '../search/holding.ts';
import { listDiscards } from './discards.ts';
import { held } from './endings.ts';
import { append, distinct, listFor } from './moves.ts';

/** Lifts a trump above every card of the suit led. */
const RUFF_SHIFT = 13;

/** What a seat can put on a trick: its cards of the suit led, or else its trumps, lifted. */
function force(left: number, seat: number, led: number, trump: number): number {
  return held(left, seat, led) || held(left, seat, trump) << RUFF_SHIFT;
}

/** The cards of a force that beat all of another. */
function over(own: number, other: number): number {
  return other === 0 ? own : above(own, highest(other));
}

/** The cards of a seat's force that are worth playing in order to win the trick or to fight for it. */
function contenders(
  left: number,
  seat: number,
  turn: number,
  led: number,
  trump: number,
  top: number,
  isOurs: boolean,
): Holding {
  const own = over(force(left, seat, led, trump), top);
  if (own === 0) return 0;
  if (turn === 3) return isOurs ? 0 : own;
  const next = force(left, (seat + 1) & 3, led, trump);
  const winners = over(own, next);
  if (turn === 1) {
    const partner = force(left, seat ^ 2, led, trump);
    if (over(partner, next | top) !== 0) return 0;
    return winners !== 0 || partner > top ? winners : own;
  }
  if (isOurs && top > next) return 0;
  if (winners !== 0) return winners;
  const beaten = next & ((1 << highest(own)) - 1);
  return isOurs && top > beaten ? 0 : over(own, beaten);
}

/** Lists the cards of a seat that plays at `turn`, from 1 to 3, and gives the end of the list. */
export function listReplies(
  left: number,
  seat: number,
  turn: number,
  led: number,
  trump: number,
  best: CardCode,
  isOurs: boolean,
): number {
  const start = listFor(left, seat);
  const following = distinct(held(left, seat, led));
  if (following !== 0 && withoutLowest(following) === 0) return append(start, led, following);
  const top = 1 << (strengthIn(best) + (suitIn(best) === led ? 0 : RUFF_SHIFT));
  const fighting = contenders(left, seat, turn, led, trump, top, isOurs);
  if (following !== 0) {
    const first = following & fighting & -fighting;
    return append(append(start, led, first), led, following ^ first);
  }
  const cheapest = (fighting & -fighting) >> RUFF_SHIFT;
  const isSafe = turn === 3 || cheapest << RUFF_SHIFT > force(left, (seat + 1) & 3, led, trump);
  return listDiscards(left, seat, trump, cheapest, isSafe);
}
