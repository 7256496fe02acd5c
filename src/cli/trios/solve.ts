import { refused } from '../../engine/files/problem.ts';
import { threeTrios } from '../../engine/trios/game.ts';
import { colourToMove } from '../../engine/trios/rules.ts';
import { solve } from '../../engine/trios/search/solve.ts';
import { viewOf } from '../../engine/trios/view.ts';
import { capitalised, printable } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { accept } from '../program.ts';

/** Prints the best move at the end of a record, and the margin that it leads to. */
export async function solveRecord(file: string, isJson: boolean): Promise<void> {
  const { state } = await openRecord([threeTrios], file);
  const mover =
    colourToMove(state) ?? accept(refused('The game is over, so there is no move to find.'), file);
  const { move, margin, exact } = solve(viewOf(state), mover, state.settings.rules);
  if (isJson) {
    console.log(JSON.stringify({ move, margin, exact }));
    return;
  }
  const outcome =
    margin === 0 ? 'a draw' : `a ${margin > 0 ? 'win' : 'loss'} by ${Math.abs(margin)}`;
  console.log(
    `${capitalised(mover)}'s best move is ${printable(move.card)} at row ${move.row}, column ${move.column}.`,
  );
  console.log(
    exact
      ? `With best play, that is ${outcome}.`
      : `It looks like ${outcome}; the grid is too large to be sure.`,
  );
}
