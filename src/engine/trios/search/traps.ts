import type { AlphaBeta } from './alphaBeta.ts';
import type { SearchResult } from './deepening.ts';
import { packMove, type PackedMove } from './move.ts';
import { END } from './pool.ts';
import type { SearchBoard } from './searchBoard.ts';

/**
 * Of the moves as good as an exact result's, the one that most often wins if the opponent
 * replies with as many flips as it can. It stops looking when the tree's effort reaches `limit`.
 */
export function bestTrap(tree: AlphaBeta, result: SearchResult, limit: number): PackedMove {
  const { value, depth } = result;
  const others = movesOf(tree.position).filter((move) => move !== result.move);
  let best = result.move;
  let bestShare = 0;
  tree.limit = limit;
  for (const move of [result.move, ...others]) {
    if (tree.searchMove(move, depth, value - 1, value) < value) continue;
    const share = shareOfLosingReplies(tree, move);
    if (tree.hasGivenUp()) break;
    if (share > bestShare) [best, bestShare] = [move, share];
    if (share === 1) break;
  }
  tree.limit = Infinity;
  return best;
}

function shareOfLosingReplies(tree: AlphaBeta, move: PackedMove): number {
  const { position } = tree;
  const flips = position.play(move);
  const replies = movesOf(position).map((reply) => {
    const count = position.play(reply);
    position.undo(reply, count);
    return { reply, count };
  });
  const most = Math.max(...replies.map(({ count }) => count));
  const tempting = replies.filter(({ count }) => count === most);
  const losing = tempting.filter(
    ({ reply }) => tree.searchMove(reply, position.free.size, -1, 0) < 0,
  );
  position.undo(move, flips);
  return losing.length / Math.max(tempting.length, 1);
}

/** Every move in a position. */
export function movesOf({ free, hand }: SearchBoard): PackedMove[] {
  const moves: PackedMove[] = [];
  for (let cell = free.first(); cell !== END; cell = free.after(cell)) {
    for (let card = hand.first(); card !== END; card = hand.after(card)) {
      moves.push(packMove(card, cell));
    }
  }
  return moves;
}
