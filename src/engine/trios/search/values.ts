import type { TriosMove, TriosView } from '../player.ts';
import type { Colour } from '../seat.ts';
import type { Variant } from '../variants.ts';
import type { AlphaBeta } from './alphaBeta.ts';
import { deepen, type SearchResult } from './deepening.ts';
import { cardOf, cellOf, type PackedMove } from './move.ts';
import { DEFAULT_NODE_BUDGET, marginOf, treeOf } from './solve.ts';
import { UNBOUNDED } from './transpositions.ts';
import { movesOf } from './traps.ts';

/** Where there are more moves than this, only those with the best move's card or cell are valued. */
const MOST_MOVES = 2000;

/** A move, and the mover's final margin if both players then do their best. */
export interface MoveMargin {
  readonly move: TriosMove;
  readonly margin: number;
}

/** The moves of a position, with `solve`'s first and the rest from the best down. */
export interface MoveValues {
  readonly moves: readonly [MoveMargin, ...MoveMargin[]];
  /** False when the search stopped short of the end, so that the margins are estimates. */
  readonly exact: boolean;
}

/** Values every move. An estimate for `played` comes from as deep a search as the best move's. */
export function valueMoves(
  view: TriosView,
  mover: Colour,
  variants: readonly Variant[],
  played?: TriosMove,
  nodeBudget = DEFAULT_NODE_BUDGET,
): MoveValues {
  const tree = treeOf(view, mover, variants);
  const chosen = played && tree.position.pack(played);
  const best = deepen(tree, nodeBudget);
  const inFull = (move: PackedMove): number =>
    Math.min(best.value, tree.searchMove(move, best.depth, -UNBOUNDED, best.value));

  const values = new Map([[best.move, best.value]]);
  if (chosen !== undefined && chosen !== best.move) values.set(chosen, inFull(chosen));
  const moves = worthValuing(movesOf(tree.position), best.move);
  const estimates = best.exact ? undefined : estimatesOf(tree, moves, best, nodeBudget);
  for (const [place, move] of moves.entries())
    if (!values.has(move)) values.set(move, estimates?.[place] ?? inFull(move));

  const ranked = [...values]
    .sort(([, one], [, other]) => other - one)
    .map(([move, value]) => ({ move: tree.position.unpack(move), margin: marginOf(value) }));
  return { moves: ranked as [MoveMargin, ...MoveMargin[]], exact: best.exact };
}

function worthValuing(moves: PackedMove[], best: PackedMove): PackedMove[] {
  if (moves.length <= MOST_MOVES) return moves;
  return moves.filter((move) => cardOf(move) === cardOf(best) || cellOf(move) === cellOf(best));
}

/** The values of some moves from the deepest search of them all that a budget allows. */
function estimatesOf(
  tree: AlphaBeta,
  moves: readonly PackedMove[],
  best: SearchResult,
  nodeBudget: number,
): number[] {
  const valuesAt = (depth: number): number[] =>
    moves.map((move) => tree.searchMove(move, depth, -UNBOUNDED, UNBOUNDED));
  let values = valuesAt(1);
  tree.limit = tree.effort + nodeBudget;
  for (let depth = 2; depth <= best.depth; depth++) {
    const deeper = valuesAt(depth);
    if (tree.hasGivenUp()) break;
    values = deeper;
  }
  tree.limit = Infinity;
  // Searches of two depths differ in level, so only the gaps between moves are carried over.
  const top = Math.max(...values);
  return values.map((value) => best.value + value - top);
}
