import { quoted } from '../words.ts';
import { flippedCells, flipsOf } from './battle.ts';
import { contentAt, type Cell } from './board.ts';
import { cardNamed } from './card.ts';
import type { TriosMove, TriosView } from './player.ts';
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
  const card = cardNamed([...hands.red, ...hands.blue], move.card);
  if (!card) throw new RangeError(`The card ${quoted(move.card)} is in neither hand.`);
  const mover = hands.red.includes(card) ? 'red' : 'blue';
  return flippedCells(flipsOf({ board, mover, rules: ruleSetOf(rules) }, card, cell));
}
