import { refused } from '../../engine/files/problem.ts';
import { likelyMoves } from '../../engine/trios/advice.ts';
import { threeTrios } from '../../engine/trios/game.ts';
import type { TriosMove } from '../../engine/trios/player.ts';
import { colourToMove } from '../../engine/trios/rules.ts';
import { valueMoves } from '../../engine/trios/search/values.ts';
import { opponentOf } from '../../engine/trios/seat.ts';
import { viewOf } from '../../engine/trios/view.ts';
import { describeMargin, longMove, signedMargin } from '../../engine/trios/words.ts';
import { capitalised, printable } from '../../engine/words.ts';
import { openRecord } from '../files.ts';
import { accept } from '../program.ts';

/** In words, that is. The JSON has every move. */
const MOVES_LISTED = 5;

/** Prints the best move at the end of a record, how play would go on, and the other moves' margins. */
export async function solveRecord(file: string, isJson: boolean): Promise<void> {
  const { state } = await openRecord([threeTrios], file);
  const mover =
    colourToMove(state) ?? accept(refused('The game is over, so there is no move to find.'), file);
  const { moves, exact } = valueMoves(viewOf(state), mover, state.settings.rules);
  const [{ move, margin }, ...others] = moves;
  const line = exact ? likelyMoves(state, move, Infinity) : likelyMoves(state, move);
  if (isJson) {
    console.log(JSON.stringify({ move, margin, exact, moves, line }));
    return;
  }
  console.log(`${capitalised(mover)}'s best move is ${placing(move)}.`);
  console.log(
    exact
      ? `With best play, that is ${describeMargin(margin)}.`
      : `It looks like ${describeMargin(margin)}; the grid is too large to be sure.`,
  );
  if (line.length > 1) console.log('\nPlay would go on:');
  for (const [place, next] of line.slice(1).entries())
    console.log(`  ${capitalised(place % 2 === 0 ? opponentOf(mover) : mover)}: ${placing(next)}`);
  if (others.length > 0) console.log('\nThe next best:');
  for (const other of others.slice(0, MOVES_LISTED))
    console.log(`  ${signedMargin(other.margin, exact).padStart(4)}  ${placing(other.move)}`);
}

function placing(move: TriosMove): string {
  return printable(longMove(move));
}
