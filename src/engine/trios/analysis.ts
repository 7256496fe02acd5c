import type { Hindsight, Outlook, Swing } from '../play/hindsight.ts';
import { historyOf } from '../play/rules.ts';
import { flipsOf } from './battle.ts';
import { freeCells, type Cell } from './board.ts';
import type { TriosCard } from './card.ts';
import { threeTrios, viewOf, type TriosTypes } from './game.ts';
import type { TriosMove } from './player.ts';
import { meritsOf } from './reasons/find.ts';
import { praiseMove } from './reasons/wording.ts';
import { battlefieldOf, colourToMove, placeCard, type TriosState } from './rules.ts';
import { solve, valueMoves } from './search/solve.ts';
import type { Colour } from './seat.ts';

/** The cards that a play in one cell would flip. */
export interface FlipHint {
  readonly cell: Cell;
  readonly flips: readonly Cell[];
}

/** A hint for every empty card cell, from the same code that real moves use. */
export function hintsFor(state: TriosState, colour: Colour, card: TriosCard): FlipHint[] {
  const field = battlefieldOf(state, colour);
  return freeCells(state.board).map((cell) => ({
    cell,
    flips: flipsOf(field, card, cell).map((flip) => flip.cell),
  }));
}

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
  return { best, reason: praiseMove(meritsOf(state, best), colourToMove(state) as Colour) };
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

export const TRIOS_HINDSIGHT: Hindsight<TriosTypes> = {
  solve(state) {
    const mover = colourToMove(state) as Colour;
    const { moves, exact } = valueMoves(viewOf(state), mover, state.settings.rules);
    return { moves: moves.map(({ move, margin }) => ({ move, value: margin })), isExact: exact };
  },
  swings,
};

/** Goes back from the end for as long as the solver is sure, since estimates swing by themselves. */
function swings(state: TriosState, tell?: (outlook: Outlook) => void): Swing[] {
  const found: Swing[] = [];
  let after: number | undefined;
  for (const [move, now] of [...historyOf(threeTrios, state).entries()].reverse()) {
    const margin = redsMargin(now);
    if (margin === undefined) break;
    tell?.({ move, deal: 0, bySide: [margin, 0 - margin] });
    if (after !== undefined && after !== margin)
      found.unshift({ move, loss: Math.abs(after - margin) });
    after = margin;
  }
  return found;
}

/** Red's final score less Blue's with perfect play, if the solver can see that far. */
function redsMargin(state: TriosState): number | undefined {
  const mover = colourToMove(state);
  if (mover === null) return state.scores.red - state.scores.blue;
  const { margin, exact } = solve(viewOf(state), mover, state.settings.rules);
  if (!exact) return undefined;
  return mover === 'red' ? margin : -margin;
}
