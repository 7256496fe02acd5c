/** A card's number and a cell's number in one integer. */
export type PackedMove = number;

/** Stands in where there is no move. */
export const NO_MOVE = -1;

// Enough for the 2,500 cells of the largest grid.
const CELL_BITS = 12;

/** The move that places a card in a cell. */
export function packMove(card: number, cell: number): PackedMove {
  return (card << CELL_BITS) | cell;
}

/** The number of the card that a move places. */
export function cardOf(move: PackedMove): number {
  return move >> CELL_BITS;
}

/** The number of the cell that a move fills. */
export function cellOf(move: PackedMove): number {
  return move & ((1 << CELL_BITS) - 1);
}
