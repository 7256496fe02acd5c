/** A position with every card in view, from which a bot can try moves. It never changes. */
export interface World<Seat, Move> {
  /** The seat whose turn it is, or null at the end. */
  readonly toMove: Seat | null;
  legalMoves(): Move[];
  /** The position after one of the legal moves. */
  play(move: Move): this;
  /** How well a seat has done so far. More is better. */
  result(seat: Seat): number;
}

/** Plays from a position to the end, with one way of choosing for every seat. */
export function playOut<Position extends World<unknown, unknown>>(
  world: Position,
  choose: (world: Position) => ReturnType<Position['legalMoves']>[number],
): Position {
  let position = world;
  while (position.toMove !== null) position = position.play(choose(position));
  return position;
}
