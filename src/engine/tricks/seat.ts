/** The seats, clockwise: bottom, left, top, right. */
export const SEATS = [0, 1, 2, 3] as const;

export type Seat = (typeof SEATS)[number];

/** The compass points, by seat. */
export const COMPASS = ['south', 'west', 'north', 'east'] as const;

/** One value for each seat. */
export type BySeat<Value> = readonly [Value, Value, Value, Value];

/** Makes a value for each seat. */
export function bySeat<Value>(valueFor: (seat: Seat) => Value): [Value, Value, Value, Value] {
  return [valueFor(0), valueFor(1), valueFor(2), valueFor(3)];
}

/** The seat some places clockwise from another. */
export function seatAfter(seat: Seat, places = 1): Seat {
  return ((seat + places) % SEATS.length) as Seat;
}
