import { quoted } from '../words.ts';
import { flippedCells, flipsOf } from './battle.ts';
import { contentAt, type Cell } from './board.ts';
import type { TriosMove, TriosView } from './player.ts';
import { COLOURS } from './seat.ts';
import { ruleSetOf, type Variant } from './variants.ts';

/** The cells that a move would flip, in reading order, when it is made by whoever holds its card. */
export function flipsOfMove(
  view: Pick<TriosView, 'board' | 'hands'>,
  move: TriosMove,
  rules: readonly Variant[],
): Cell[] {
  const { board, hands } = view;
  const cell = [move.row, move.column] as const;
  if (contentAt(board, cell) !== null)
    throw new RangeError(`Row ${move.row}, column ${move.column} is not an empty card cell.`);
  for (const mover of COLOURS) {
    const card = hands[mover].find(({ name }) => name === move.card);
    if (card) return flippedCells(flipsOf({ board, mover, rules: ruleSetOf(rules) }, card, cell));
  }
  throw new RangeError(`The card ${quoted(move.card)} is in neither hand.`);
}
