import { capitalised, speltCount } from '../../words.ts';
import { neighboursOf, openSides, type Cell } from '../board.ts';
import { FACING } from '../card.ts';
import type { TriosMove } from '../player.ts';
import { colourToMove, placeCard, type TriosState } from '../rules.ts';
import { opponentOf, type Colour } from '../seat.ts';
import { attackersOf, isExposed } from './exposure.ts';

/** What a move plainly does for its player, if anything: it flips, it covers, or it is safe. */
export function meritOf(state: TriosState, move: TriosMove): string | null {
  const mover = colourToMove(state) as Colour;
  const other = opponentOf(mover);
  const cell: Cell = [move.row, move.column];
  const after = placeCard(state, move);
  const merits: string[] = [];
  if (after.lastFlips.length > 0)
    merits.push(`flips ${speltCount(after.lastFlips.length, 'card')}`);
  if (colourToMove(after) !== null) {
    const covered = neighboursOf(state.board, cell).find(
      (next) => next.owner === mover && attackersOf(state, other, next.cell, FACING[next.side]) > 0,
    );
    if (covered)
      merits.push(`covers a side of ${covered.card.name} that ${capitalised(other)} could attack`);
    if (openSides(after.board, cell).length === 0) merits.push('has no open side');
    else if (!isExposed(after, other, cell))
      merits.push(`shows no side that a card in ${capitalised(other)}'s hand could take`);
  }
  return merits.length === 0 ? null : `It ${merits.join(', and ')}.`;
}
