import type { Cell } from '../board.ts';
import type { TriosCard } from '../card.ts';
import type { TriosMove } from '../player.ts';

/** Scores any card in one cell. It may return any lower score for a card that cannot beat `toBeat`. */
export type CellScorer = (card: TriosCard, toBeat: number) => number;

/** The move with the highest score. Ties go to the earliest cell, then the earliest card. */
export function bestMove(
  cells: readonly Cell[],
  hand: readonly TriosCard[],
  scorerFor: (cell: Cell) => CellScorer,
): TriosMove {
  let best: TriosMove | undefined;
  let bestScore = -Infinity;
  for (const cell of cells) {
    const scoreOf = scorerFor(cell);
    for (const card of hand) {
      const score = scoreOf(card, bestScore);
      if (score > bestScore) {
        best = { card: card.name, row: cell[0], column: cell[1] };
        bestScore = score;
      }
    }
  }
  if (!best) throw new RangeError('There is no move to make.');
  return best;
}
