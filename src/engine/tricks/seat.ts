/** Every seat that a table can have, clockwise. A game uses the first two to seven. */
const SEATS = [0, 1, 2, 3, 4, 5, 6] as const;

export type Seat = (typeof SEATS)[number];

/** One value for each seat of a table. Only that table's seats are ever looked up, so none is missing. */
export type BySeat<Value> = Readonly<Record<Seat, Value>> & {
  map<Other>(valueFor: (value: Value, seat: Seat) => Other): BySeat<Other> & Other[];
  slice(): BySeat<Value>;
} & readonly Value[];

/** How many seats a game's table can have. */
export interface TableSize {
  readonly fewest: number;
  readonly usual: number;
  readonly most: number;
}

export function exactly(count: number): TableSize {
  return { fewest: count, usual: count, most: count };
}

/** The seats of a table of some size. */
export function seatsOf(size: number): BySeat<Seat> {
  return SEATS.slice(0, size) as readonly Seat[] as BySeat<Seat>;
}

/** The seat some places clockwise from another, at a table of some size. */
export function nextSeat(seat: Seat, size: number, places = 1): Seat {
  return ((seat + places) % size) as Seat;
}
