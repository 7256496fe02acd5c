import type { TriosMove } from './player.ts';
import { meritOf } from './reasons/merit.ts';
import { colourToMove, placeCard, type TriosState } from './rules.ts';
import { solve } from './search/solve.ts';
import type { Colour } from './seat.ts';
import { viewOf } from './view.ts';

/** A move and the three after it. */
const LINE_LENGTH = 4;

/** The solver's move, and what speaks for it. */
export interface TriosAdvice {
  readonly best: TriosMove;
  readonly reason: string | null;
}

/** Advice for the player to move. */
export function adviceFor(state: TriosState): TriosAdvice {
  const best = bestMove(state);
  return { best, reason: meritOf(state, best) };
}

/** A move, and the solver's next few for both players. */
export function likelyMoves(state: TriosState, move: TriosMove, length = LINE_LENGTH): TriosMove[] {
  const line = [move];
  let now = placeCard(state, move);
  while (line.length < length && colourToMove(now) !== null) {
    const next = bestMove(now);
    line.push(next);
    now = placeCard(now, next);
  }
  return line;
}

function bestMove(state: TriosState): TriosMove {
  return solve(viewOf(state), colourToMove(state) as Colour, state.settings.rules).move;
}
