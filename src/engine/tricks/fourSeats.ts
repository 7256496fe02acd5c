// For what only a table of four has: compass points, PBN, the fast search and the solver.
import { capitalised } from '../words.ts';
import { exactly, nextSeat, seatsOf, type BySeat, type Seat } from './seat.ts';

/** Clockwise: bottom, left, top, right. */
export const FOUR_SEATS = seatsOf(4);

export const TABLE_OF_FOUR = exactly(4);

export const COMPASS = ['south', 'west', 'north', 'east'] as readonly string[] as BySeat<string>;

/** Makes a value for each of the four. */
export function byFourSeats<Value>(valueFor: (seat: Seat) => Value): BySeat<Value> & Value[] {
  return FOUR_SEATS.map(valueFor);
}

/** The seat some places clockwise from another, at a table of four. */
export function seatAfter(seat: Seat, places = 1): Seat {
  return nextSeat(seat, 4, places);
}

/** "West" at a table of four, and "Seat 1" at any other. */
export function placeName(seat: Seat, seatCount: number): string {
  return seatCount === COMPASS.length ? capitalised(COMPASS[seat]) : `Seat ${seat}`;
}
