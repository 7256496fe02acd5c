import { historyOf } from '../play/history.ts';
import { threeTrios } from './game.ts';
import type { TriosMove } from './player.ts';
import { colourToMove, type TriosState } from './rules.ts';
import { compareMove } from './search/solve.ts';
import type { Colour } from './seat.ts';
import { viewOf } from './view.ts';

/** One move of a player's, valued by the solver. */
export interface TriosDecision {
  /** Counts from 0. */
  readonly move: number;
  readonly played: TriosMove;
  readonly best: TriosMove;
  /** How much less the final margin is than after the best move. */
  readonly loss: number;
  /** Whether the solver saw to the end of the game. */
  readonly exact: boolean;
}

/** Values each of a player's moves in turn. */
export function* reviewTrios(state: TriosState, colour: Colour): Generator<TriosDecision> {
  for (const [move, before] of historyOf(threeTrios, state).entries()) {
    const played = state.moves[move];
    if (!played || colourToMove(before) !== colour) continue;
    const { best, played: value } = compareMove(
      viewOf(before),
      colour,
      state.settings.rules,
      played,
    );
    yield { move, played, best: best.move, loss: best.margin - value.margin, exact: best.exact };
  }
}
