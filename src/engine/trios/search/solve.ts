import type { TriosMove, TriosView } from '../player.ts';
import { opponentOf, type Colour } from '../seat.ts';
import type { Variant } from '../variants.ts';
import { AlphaBeta } from './alphaBeta.ts';
import { deepen, deepenTo, type SearchResult } from './deepening.ts';
import { POINT } from './estimate.ts';
import { SearchBoard } from './searchBoard.ts';
import { bestTrap } from './traps.ts';

/** The nodes that a search may spend when it cannot be sure of reaching the end. */
export const DEFAULT_NODE_BUDGET = 400_000;

/** How a game ends if both players do their best. */
export interface Valuation {
  /** The mover's final score less the other's. */
  readonly margin: number;
  /** False when the search stopped short of the end, so that the margin is an estimate. */
  readonly exact: boolean;
}

/** The best move in a position, and what it is worth. */
export interface Solution extends Valuation {
  readonly move: TriosMove;
  /** The positions visited. */
  readonly nodes: number;
}

/** Finds the best move: exactly on a 3×3 grid and near the end, else as the budget allows. */
export function solve(
  view: TriosView,
  mover: Colour,
  variants: readonly Variant[],
  nodeBudget = DEFAULT_NODE_BUDGET,
): Solution {
  const tree = treeOf(view, mover, variants);
  return solutionOf(tree, deepen(tree, nodeBudget));
}

/** A move as good as `solve`'s. If no win can be forced, it is one that invites a losing reply. */
export function trickiestBestMove(
  view: TriosView,
  mover: Colour,
  variants: readonly Variant[],
): TriosMove {
  const tree = treeOf(view, mover, variants);
  const result = deepen(tree, DEFAULT_NODE_BUDGET);
  const needsMistake = result.exact && result.value <= 0;
  const move = needsMistake ? bestTrap(tree, result, 2 * DEFAULT_NODE_BUDGET) : result.move;
  return tree.position.unpack(move);
}

/** The move that seems best to a player who looks `horizon` moves ahead, its own included. */
export function bestMoveWithin(
  view: TriosView,
  mover: Colour,
  variants: readonly Variant[],
  horizon: number,
): TriosMove {
  const tree = treeOf(view, mover, variants);
  return tree.position.unpack(deepenTo(tree, horizon, DEFAULT_NODE_BUDGET).move);
}

/** The search of a position. */
export function treeOf(view: TriosView, mover: Colour, variants: readonly Variant[]): AlphaBeta {
  const cells = view.free.length;
  if (cells === 0) throw new RangeError('There is no move to make.');
  if (
    view.hands[mover].length !== Math.floor(cells / 2) + 1 ||
    view.hands[opponentOf(mover)].length !== Math.ceil(cells / 2)
  ) {
    throw new RangeError('The hands do not fit the empty cells and the player to move.');
  }
  return new AlphaBeta(new SearchBoard(view, mover, variants));
}

function solutionOf(
  { position, nodes }: AlphaBeta,
  { move, value, exact }: SearchResult,
): Solution {
  return { move: position.unpack(move), margin: marginOf(value), exact, nodes };
}

/** A search's value in whole points. */
export function marginOf(value: number): number {
  // A small negative estimate would round to -0.
  return Math.round(value / POINT) | 0;
}
